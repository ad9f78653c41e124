"""What `preview` and `studio` share."""

import webbrowser
from collections.abc import Callable
from threading import Thread

import click


def browser_options(usual_port: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    port = click.option(
        "--port",
        type=click.IntRange(0, 65535),
        metavar="N",
        help=f"The port on 127.0.0.1.  [default: {usual_port}, or any free one]",
    )
    no_open = click.option("--no-open", is_flag=True, help="Don't open the browser.")
    return lambda command: port(no_open(command))


def open_browser(address: str) -> None:
    Thread(target=webbrowser.open, args=(address,), daemon=True).start()  # it may last as long as the browser
