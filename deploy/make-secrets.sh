#!/bin/sh
# Writes the secrets that compose.yml reads. One that exists is kept, so this is safe to repeat.
set -eu
cd "$(dirname "$0")"

# Compose mounts each file as it is, for containers that run as several users. So the files are
# readable by all, and it is the folder that keeps this machine's other users out.
mkdir -p secrets
chmod 700 secrets
cd secrets
umask 022

random() { od -An -N32 -tx1 /dev/urandom | tr -d ' \n'; }
keep() { [ -e "$1" ] || printf '%s\n' "$2" >"$1"; }

if [ ! -e smtp_url ]; then
  printf 'Your mail server, as smtps://user:password@host:465: '
  read -r smtp_url || true
  case $smtp_url in
    smtp://?* | smtps://?*) keep smtp_url "$smtp_url" ;;
    *)
      echo 'That must begin with smtps:// or smtp://' >&2
      exit 1
      ;;
  esac
fi

keep jwt_secret "$(random)"
keep postgres_password "$(random)"
keep database_url "postgres://haazir:$(cat postgres_password)@postgres:5432/haazir"
keep redis_conf "requirepass $(random)"
keep redis_url "redis://:$(cut -d' ' -f2 redis_conf)@redis:6379"
# Empty until you turn calls on.
keep twilio_auth_token ''
# Empty until you turn SMS on.
keep msg91_auth_key ''
# Empty until you give MSG91 its webhook.
keep msg91_webhook_secret ''
# Empty until you turn WhatsApp on.
keep whatsapp_token ''
keep whatsapp_app_secret ''
keep whatsapp_verify_token "$(random)"
echo "The secrets are in $PWD"
