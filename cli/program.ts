import { Command } from 'commander';

/** `haazir` without its commands, which inherit these settings. It throws where it would exit. */
export function createProgram(version: string): Command {
  return new Command('haazir')
    .version(version, '-v, --version')
    .exitOverride()
    .enablePositionalOptions()
    .helpCommand(false)
    .showHelpAfterError()
    .showSuggestionAfterError(false)
    .configureHelp({
      // Lists `admin create <email>`, not just `admin`.
      visibleCommands: ({ commands }) =>
        commands.flatMap((each) => (each.commands.length > 0 ? each.commands : each)),
      subcommandTerm: (command) => fullName(command) + command.usage().replace('[options]', ''),
      commandDescription: (command) =>
        command.summary() && `${command.summary()}.\n\n${command.description()}`,
    })
    .addHelpText(
      'after',
      '\n`haazir <command> --help` describes a command.\n' +
        'The exit code is 0 for success, 1 for a failure, and 2 for a mistake in the arguments.',
    );
}

/** Such as `migrate`, or `admin create`. */
export function fullName(command: Command): string {
  return command.parent?.parent ? `${command.parent.name()} ${command.name()}` : command.name();
}
