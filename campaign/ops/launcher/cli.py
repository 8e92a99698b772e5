"""Parses the command line, fills in the environment that the settings read, and runs a command."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import nullcontext
from io import TextIOWrapper
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands

from campaign.ops.backups import shelves
from campaign.ops.launcher import network, schema
from campaign.ops.servers.embedded import Servers
from campaign.ops.servers.folder import DataFolder


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A service manager or a script reads us through a pipe, and wants each line as it comes.
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    try:
        run(sys.argv[1:] or ["--help"])
    except KeyboardInterrupt:
        sys.exit(130)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except shelves.Failed as error:
        sys.exit(f"No backup could be made, so nothing was changed. {error}")
    except OSError as error:
        if not error.filename:
            raise
        sys.exit(f"Cannot use {error.filename}: {error.strerror}.")


def run(words: list[str]) -> None:
    parser, ours = make_parser()
    if words[0] in ours or words[0].startswith("-"):
        arguments = parser.parse_args(words)
        if arguments.command == "up" and arguments.lan:
            open_to_the_lan(arguments.port)
        dispatch(arguments, set_up())
        return
    servers = set_up()
    if words[0] not in {*get_commands(), "help"}:
        parser.error(f"there is no command {words[0]!r}")
    guard = schema.safeguard(servers, always=True) if words[0] == "migrate" else nullcontext()
    with servers.running(), guard:
        execute_from_command_line([parser.prog, *words])


def make_parser() -> tuple[ArgumentParser, list[str]]:
    parser = ArgumentParser(
        prog="tablekeep",
        description="A campaign manager for tabletop game masters.",
        epilog="TABLEKEEP_DATA names the data folder. `tablekeep help` lists Django's commands.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, purpose: str) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    up = command("up", "run everything, until Ctrl-C")
    up.add_argument("--lan", action="store_true", help="let phones on this network connect")
    password = command("password", "print a one-time link that sets an account's password")
    token = command("token", "print a new API token for an account")
    token.add_argument("--create", action="store_true", help="make the account if there is none")
    sample = command("sample", "give an account its own sample campaign, and print its id")
    sample.add_argument("--worgav", action="store_true", help="the sample that plays Worgav")
    export = command("export", "write one campaign to a file")
    export.add_argument("campaign", metavar="ID", help="the campaign's id")
    reopen = command("restore-campaign", "give an account an exported campaign, and print its id")
    backup = command("backup", "back up every account and campaign")
    backup.add_argument("file", metavar="FILE", type=Path, nargs="?", help="(default: in backups/)")
    restore = command("restore", "replace every account and campaign with a backup's")
    restore.add_argument(
        "--skip-missing-pictures", action="store_true", help="go on without those that are lost"
    )
    web = command("web", "for containers: migrate, then run the web server alone")
    command("worker", "for containers: run a background worker alone")
    command("beat", "for containers: schedule background work, and make the automatic backups")
    command("pulse", "for containers: fail if background work has stopped")
    for each in (up, web):
        each.add_argument(
            "--port", type=port, default=network.DEFAULT_PORT, help="(default: %(default)s)"
        )
    for each in (password, token, sample, reopen):
        each.add_argument("name", metavar="NAME", help="the account's name")
    for each in (export, reopen, restore):
        each.add_argument("file", metavar="FILE", type=Path)
    return parser, list(commands.choices)


def port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise ArgumentTypeError("must be a number from 1 to 65535")
    return int(text)


def open_to_the_lan(port: int) -> None:
    addresses = network.lan_addresses()
    if not addresses:
        sys.exit("This machine is on no network; connect it to one, or leave out --lan.")
    hosts = [*addresses, *network.host_names(), os.environ.get("TABLEKEEP_HOSTS", "")]
    os.environ["TABLEKEEP_HOSTS"] = ",".join(hosts)
    if not os.environ.get("TABLEKEEP_URL"):
        os.environ["TABLEKEEP_URL"] = f"http://{addresses[0]}:{port}"


def set_up() -> Servers:
    servers = Servers(DataFolder.from_environment())
    os.environ.update(servers.embedded, DJANGO_SETTINGS_MODULE="campaign.settings")
    os.environ["TABLEKEEP_DATA"] = str(servers.folder.path)
    if not os.environ.get("TABLEKEEP_SECRET_KEY"):
        os.environ["TABLEKEEP_SECRET_KEY"] = servers.folder.secret_key()
    django.setup()
    return servers


def dispatch(arguments: Namespace, servers: Servers) -> None:
    # These import models, which Django allows only once it is set up.
    from campaign.ops.launcher import file_commands, serving, short_commands

    match arguments.command:
        case "up":
            serving.up(servers, arguments.port, lan=arguments.lan)
        case "web":
            serving.web(servers, arguments.port)
        case "worker":
            serving.worker(servers)
        case "beat":
            serving.beat(servers)
        case "pulse":
            short_commands.pulse(servers)
        case "password":
            short_commands.password(servers, arguments.name)
        case "token":
            short_commands.token(servers, arguments.name, create=arguments.create)
        case "sample":
            short_commands.sample(servers, arguments.name, worgav=arguments.worgav)
        case "export":
            file_commands.export(servers, arguments.campaign, arguments.file)
        case "restore-campaign":
            file_commands.restore_campaign(servers, arguments.name, arguments.file)
        case "backup":
            file_commands.backup(servers, arguments.file)
        case "restore":
            file_commands.restore(servers, arguments.file, arguments.skip_missing_pictures)
