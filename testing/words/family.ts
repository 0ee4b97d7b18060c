// Which texts a family can meet: all that the three programs come to, less what the rules here
// say is for staff alone. So a new text is a family's unless a rule says otherwise.
import { globSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { STAFF_NOTICES } from '#domain/messages/staff-notices';
import { reachFrom, type Rules } from './reach.js';
import { sourcesOf } from './texts.js';

/** Declarations that only staff, an admin or a reader of the public site come to, as `file#name`. */
export const STAFF_CODE = [
  'web/src/app/school-routes.tsx#schoolRoutes',
  'web/src/app/public-routes.tsx#site',
  'web/src/app/shell/navigation.ts#SCHOOL_GROUPS',
  'web/src/app/shell/navigation.ts#staffGroupsOf',
  'web/src/areas/attendance/early-warning/warn-dialog.tsx#WarnDialog',
  'web/src/areas/attendance/marks/gone-dialog.tsx#GoneDialog',
  'web/src/areas/attendance/marks/report-link.tsx#ReportLink',
  'web/src/areas/operations/admin/admin-page.tsx#AdminPage',
  'web/src/areas/safety/issues/phone-answer-dialog.tsx#PhoneAnswerDialog',
  'web/src/areas/school/custody/collector-decision.tsx#CollectorDecision',
  'web/src/areas/school/settings/school-details-page.tsx#SchoolDetails',
];

/** Messages and calls for staff, which sit beside the family's. */
const STAFF_FILE = /\/(templates|calls)\/staff-/;
const STAFF_TEMPLATE = /^name: '[\w-]+-staff'$/;

/** A family meets these by way of staff's code: on the public site, or on paper. */
const FAMILY_FILES = [
  'web/src/areas/operations/site/privacy-page.tsx',
  'web/src/areas/operations/site/terms-page.tsx',
  'web/src/areas/attendance/early-warning/letter-sheet.tsx',
  'web/src/areas/school/families/slip-card.tsx',
];

/** The alerts, their answers and the calls, which a native speaker should read first. */
const READ_FIRST =
  /\/(issue-letters|issue-templates|reply-standing|statements|answer-alert|reply-card|end-search-dialog)\.|\/calls\/|\/plain\/pages/;

const ROUTE = /@Route\(\s*'([^']+)',\s*'([^']+)'/g;
const FAMILY_AUDIENCE = /parent|^anyone$|^signed in$/;

/** The routes that neither a parent nor a visitor can call. */
const STAFF_ROUTES = sourcesOf('api/src/**/*.controller.ts')
  .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(ROUTE)])
  .filter(([, , audience]) => !FAMILY_AUDIENCE.test(audience))
  .map(([, key]) => key);

/** Conditions that are false for a parent, and those that are true. */
const WHO = String.raw`(?:user|caller|useSession\(\)\.user)\??`;
const IS_STAFF = new RegExp(
  String.raw`^(?:isStaff|isHead|isSchool|managesSchool\(.*\)|${WHO}\.role === '\w+'|${WHO}\.userType (?:=== '(?:school|admin)'|!== 'parent'))$`,
);
const IS_PARENT = new RegExp(
  String.raw`^(?:isParent|${WHO}\.userType (?:=== 'parent'|!== 'school'))$`,
);

const nameOf = (node: ts.Node): string | undefined =>
  (node as ts.NamedDeclaration).name?.getText().replaceAll("'", '');

const RULES: Rules = {
  knows(condition) {
    const text = condition.getText();
    if (IS_STAFF.test(text)) return false;
    return IS_PARENT.test(text) ? true : undefined;
  },
  skips(node) {
    const { fileName } = node.getSourceFile();
    if (STAFF_FILE.test(fileName)) return true;
    if (ts.isObjectLiteralExpression(node))
      return node.properties.some((each) => STAFF_TEMPLATE.test(each.getText()));
    if (ts.isMethodDeclaration(node)) {
      const [[, key] = []] = node.getText().matchAll(ROUTE);
      return STAFF_ROUTES.includes(key);
    }
    if (ts.isPropertyAssignment(node)) {
      const name = nameOf(node);
      const { parent: table } = node.parent;
      const isLetters = ts.isVariableDeclaration(table) && /_LETTERS$/.test(nameOf(table));
      return (isLetters ? STAFF_NOTICES : STAFF_ROUTES).includes(name);
    }
    const isNamed = ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node);
    return isNamed && STAFF_CODE.includes(`${fileName}#${nameOf(node)}`);
  },
};

export interface FamilyText {
  english: string;
  /** The files that ask for it. */
  files: Set<string>;
  isOnWeb: boolean;
  isOnServer: boolean;
}

/** By key. */
export function familyTexts(): Map<string, FamilyText> {
  const texts = new Map<string, FamilyText>();
  const programs = {
    isOnWeb: ['web/src/main.tsx', 'web/src/service-worker/sw.ts', ...FAMILY_FILES],
    isOnServer: ['api/src/main.ts', 'worker/src/main.ts'],
  };
  for (const [where, roots] of Object.entries(programs)) {
    for (const { key, english, file } of reachFrom(roots, RULES)) {
      const text = texts.get(key) ?? {
        english,
        files: new Set(),
        isOnWeb: false,
        isOnServer: false,
      };
      texts.set(key, { ...text, files: text.files.add(file), [where]: true });
    }
  }
  return texts;
}

export const alertsOf = (language: string): string => `libs/locales/${language}/shared/alerts.json`;

export const isReadFirst = ({ files }: FamilyText): boolean =>
  [...files].some((file) => READ_FIRST.test(file));

/** Where a text goes in a language that is for families alone. */
export function catalogueFor(language: string, text: FamilyText): string {
  if (isReadFirst(text)) return alertsOf(language);
  if (!text.isOnServer) return `web/src/locales/${language}/family.json`;
  return `libs/locales/${language}/${text.isOnWeb ? 'shared' : 'server'}/family.json`;
}

export const cataloguesOf = (language: string): string[] =>
  globSync([`libs/locales/${language}/*/*.json`, `web/src/locales/${language}/*.json`]);
