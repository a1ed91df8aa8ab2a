"""The rulebook: a list of pages for the battle and one for the campaign, a search, and the page that is open."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from mythfire.battle.model.tables import Tables
from mythfire.battle.text.abilities import abilities
from mythfire.files.formats.rulebook import Article, Volume, article_of, articles
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card, choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, centered, inset
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.kit.text.text_field import TextField
from mythfire.ui.kit.text_box import text_box
from mythfire.ui.parts import chrome
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.screens.rulebook import pages

_PAGE_WIDTH = 820
_KEY_SCROLLS = {"Up": -60, "Down": 60, "PgUp": -600, "PgDn": 600}
_VOLUMES = {Volume.BATTLE: "Battle", Volume.CAMPAIGN: "Campaign"}

_Page = Callable[[Canvas, Column], None]
_Link = tuple[str, Callable[[], None]]


class RulebookScreen(Screen):
    def __init__(self, app: App, tables: Tables, rule: str = "") -> None:
        super().__init__(app)
        self._tables = tables
        self._search = TextField()
        self._battle_parts: dict[str, dict[str, _Page]] = {
            "Tables": {
                "Combat table": partial(pages.draw_combat_table, tables=tables),
                "Terrain table": partial(pages.draw_terrain_table, tables=tables),
            },
            "Creatures": {
                each.name: partial(pages.draw_creature, creature=each, tables=tables)
                for each in tables.creatures.values()
            },
        }
        self.turn_to(rule)

    def turn_to(self, rule: str) -> None:
        self._open_article(article_of(rule))

    def draw(self, ui: Canvas) -> None:
        left, rest = chrome.left_panel(ui, chrome.bar_with_back(ui, self.app.pop))
        ui.shortcut("F1", "Close the rules", self.app.pop)
        ui.shortcut("Ctrl+F", "Search", partial(ui.give_focus, "Search"))
        text_box(ui, left.take(theme.BUTTON), "Search", self._search, "Search the rules")
        choices(ui, left.take(32, 12), "Rules of the", _VOLUMES, self._volume, self._open_volume)
        with scrolled(ui, "Contents", left.rest) as rows:
            if words := self._search.text.casefold().split():
                self._draw_findings(ui, rows, words)
            else:
                self._draw_contents(ui, rows)
        part, name = self._page
        with scrolled(ui, "Page", centered(rest.center, _PAGE_WIDTH, rest.height - 40)) as column:
            ui.text(name, column.take(46, 10).midleft, theme.TITLE.sized(32), most=column.width)
            self._parts[part][name](ui, column)
        for key, by in _KEY_SCROLLS.items():
            ui.shortcut(key, "Scroll", partial(self.scrolls["Page"].move, by), repeats=True)

    @property
    def _parts(self) -> dict[str, dict[str, _Page]]:
        """Of the volume that is open."""
        chapters: dict[str, _Page] = {
            each.chapter: partial(self._draw_chapter, each.chapter) for each in articles(self._volume)
        }
        return {"Rules": chapters} | (self._battle_parts if self._volume is Volume.BATTLE else {})

    def _open(self, volume: Volume, part: str, name: str, rule: str = "") -> None:
        self._volume, self._page, self._lit = volume, (part, name), rule
        self.scrolls.pop("Page", None)

    def _open_article(self, article: Article) -> None:
        self._open(article.volume, "Rules", article.chapter, article.rule)

    def _open_volume(self, volume: Volume) -> None:
        self._open_article(articles(volume)[0])
        self.scrolls.pop("Contents", None)

    def _draw_chapter(self, chapter: str, ui: Canvas, column: Column) -> None:
        for article in articles(self._volume):
            if article.chapter == chapter:
                is_lit, top = bool(article.rule) and article.rule == self._lit, column.top
                pages.draw_article(ui, column, article, is_lit=is_lit)
                if is_lit:
                    keep_in_view(ui, article.rule, FRect(column.left, top, 1, ui.clip.height))

    def _draw_contents(self, ui: Canvas, rows: Column) -> None:
        for part, found in self._parts.items():
            heading(ui, rows, part)
            for name in found:
                action = partial(self._open, self._volume, part, name)
                self._draw_link(ui, rows, name, action, chosen=(part, name) == self._page)
            rows.skip(8)

    def _draw_findings(self, ui: Canvas, rows: Column, words: list[str]) -> None:
        """Those of the open volume come first."""
        found = {volume: self._findings(volume, words) for volume in dict.fromkeys((self._volume, *Volume))}
        for volume, links in found.items():
            if links and volume is not self._volume:
                heading(ui, rows, f"In the {_VOLUMES[volume]}")
            for label, action in links:
                is_open = label.startswith(f"{self._lit} ") or label == self._page[1]
                self._draw_link(ui, rows, label, action, chosen=is_open)
            rows.skip(8 if links else 0)
        if actions := [action for links in found.values() for _, action in links]:
            ui.shortcut("Enter", "Open the first finding", actions[0])
        else:
            prose(ui, rows, "No rule has all of those words.")

    def _findings(self, volume: Volume, words: list[str]) -> list[_Link]:
        links = list(self._tables_and_creatures(words)) if volume is Volume.BATTLE else []
        for article in articles(volume):
            if article.mentions(words):
                label = f"{article.rule} {article.title}".strip() or article.chapter
                links.append((label, partial(self._open_article, article)))
        return sorted(links, key=lambda link: not any(word in link[0].casefold() for word in words))

    def _tables_and_creatures(self, words: list[str]) -> Iterator[_Link]:
        for name in self._battle_parts["Tables"]:
            if _has(name, words):
                yield name, partial(self._open, Volume.BATTLE, "Tables", name)
        for creature in self._tables.creatures.values():
            if _has(
                " ".join([creature.name, creature.description, *(each.title for each in abilities(creature))]), words
            ):
                yield creature.name, partial(self._open, Volume.BATTLE, "Creatures", creature.name)

    def _draw_link(self, ui: Canvas, rows: Column, label: str, action: Callable[[], None], *, chosen: bool) -> None:
        row = rows.take(30, 3)
        card(ui, row, label, action, chosen=chosen)
        ui.text(label, inset(row, 12, 0).midleft, theme.BODY, most=row.width - 24)


def _has(text: str, words: list[str]) -> bool:
    return all(word in text.casefold() for word in words)
