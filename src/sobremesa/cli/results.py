"""A study's results, as tables in the terminal."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sobremesa.core.words import printable_lines
from sobremesa.lab.reports.formatting import FormattedResults, TextTable, in_words

_ITEMS_WIDTH, _COLUMN_WIDTH = 22, 27


def show_verdict(
    title: str, verdict: list[str], setting: str, text_tables: list[TextTable]
) -> None:
    console = Console(highlight=False)
    console.print(_text(title, "bold"))
    for sentence in verdict:
        console.print(_text(f"\n{sentence}"), soft_wrap=not console.is_terminal)
    if setting:
        console.print(_text(f"\n{setting}", "dim"))
    for name, note, (heads, *rows) in text_tables:
        console.print(_text(f"\n{name}", "bold"), _text(note, "dim"), sep="\n")
        columns = [Column(_text(head), overflow="fold") for head in heads]
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, header_style="")
        for row in rows:
            table.add_row(*map(_text, row))
        console.print(table)


def show_results(formatted: FormattedResults) -> None:
    title = formatted.results["title"]
    show_verdict(title, formatted.verdict(), formatted.setting(), formatted.text_tables())
    console = Console(highlight=False)
    columns = max(1, (console.width - _ITEMS_WIDTH) // _COLUMN_WIDTH)
    for key in formatted.measures():
        console.print(_text(f"\n{formatted.title(key)}", "bold"))
        if len(formatted.rule_sets) <= columns:
            console.print(_rule_sets_as_columns(formatted, key))
            continue
        items = formatted.items(key)
        for start in range(0, len(items), columns):
            console.print(_items_as_columns(formatted, key, items[start:][:columns]))
    console.print(_text("\n" + "\n".join(formatted.key_to_marks()), "dim"))


def _rule_sets_as_columns(formatted: FormattedResults, key: str) -> Table:
    table = _table([it["label"] for it in formatted.rule_sets], len(formatted.rule_sets) > 1)
    for item in formatted.items(key):
        cells = [_cell(formatted, rule_set, key, item) for rule_set in formatted.rule_sets]
        table.add_row(_text(in_words(item)), *cells)
    return table


def _items_as_columns(formatted: FormattedResults, key: str, items: list[str]) -> Table:
    table = _table([in_words(item) for item in items], True)
    for rule_set in formatted.rule_sets:
        cells = [_cell(formatted, rule_set, key, item) for item in items]
        if any(cells):
            table.add_row(_text(rule_set["label"]), *cells)
    return table


def _table(heads: list[str], shows_heads: bool) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, show_header=shows_heads, header_style="")
    table.add_column(min_width=_ITEMS_WIDTH - 2, overflow="fold")
    for head in heads:
        table.add_column(_text(head), min_width=_COLUMN_WIDTH - 3, overflow="fold")
    return table


def _cell(formatted: FormattedResults, rule_set: dict[str, Any], key: str, item: str) -> Text:
    cell = formatted.cell(rule_set, key, item)
    if cell is None:
        return Text()
    value = (f"{cell.text:>6}{cell.marks:<2}", "bold" if cell.marks else "")
    return Text.assemble(value, (f"({cell.interval})" if cell.interval else "", "dim"))


def _text(words: str, style: str = "") -> Text:
    """Makes plain text of words that may come from users, so that none is read as markup."""
    return Text(printable_lines(words), style)
