"""Threats, as the Dangers of a case. Nothing that they hold goes into the report."""

import re
from collections.abc import Iterator, Sequence

from engine.city_of_mist.mc.case import MOST_LINES, FiledCountdown, FiledDanger, FiledMove
from engine.city_of_mist.mc.harm import MOST_STATUSES
from engine.city_of_mist.mc.state import bare
from engine.city_of_mist.mc.writing import LARGEST
from engine.city_of_mist.sheets import HIGHEST_TIER
from engine.table import LONGEST_NAME
from grammar.city_of_mist.importing.aliases import masked
from grammar.city_of_mist.importing.bounds import IMMUNE, TOO_MANY, at_most, in_pieces, numbered, shortened
from grammar.city_of_mist.importing.contents import contents
from grammar.city_of_mist.importing.foundry import markup
from grammar.city_of_mist.importing.foundry.records import Record
from grammar.city_of_mist.importing.foundry.themes import named, up_to
from grammar.documents.report import Report
from grammar.english import PRONOUNS, listed, sentence

_TRIGGERS = {"entrance": "On entering the scene: ", "downtime": "During downtime: "}


class Dangers:
    """All the files are read together, since a Danger may take moves and spectrums from a template."""

    def __init__(self, actors: Sequence[Record], report: Report) -> None:
        self._report = report
        self._threats = {actor.id: actor for actor in actors if actor.kind == "threat" and actor.id}
        self._used = {each for actor in actors for each in actor.ids("template_ids")}
        self._titles: set[str] = set()

    def add(self, actor: Record, dangers: list[FiledDanger]) -> None:
        report = self._report
        if actor.flag("is_template"):
            report.left["template|s that no Danger uses"] += actor.id not in self._used
            return
        # With the alias left blank, Foundry shows players the token's name.
        shown = actor.alias or (actor.token_name if actor.flag("useAlias") else "")
        if not (name := shortened(shown or actor.name, report, LONGEST_NAME)):
            report.left["unnamed Danger"] += 1
            return
        danger = FiledDanger(numbered(name, self._titles))
        if danger.name != name:
            report.remarks.append("Where Dangers share a name, I put a number after it")
        if bare(actor.name) != bare(shown or actor.name):
            danger.true_name = shortened(actor.name, report, LONGEST_NAME)
        elif actor.flag("useAlias") and not actor.alias:
            report.remarks.append("Where a Danger has no alias, revealing it says its name")
        _Sheet(actor, danger, report).fill(self._with_templates(actor))
        dangers.append(masked(danger))

    def _with_templates(self, actor: Record) -> list[Record]:
        chain = [actor]
        for each in chain:
            for template in map(self._threats.get, each.ids("template_ids")):
                if template is None:
                    self._report.left["template|s not in these files"] += 1
                elif template not in chain:
                    chain.append(template)
        return chain


class _Sheet:
    def __init__(self, actor: Record, danger: FiledDanger, report: Report) -> None:
        self._actor, self._danger, self._report = actor, danger, report
        self._secrets: list[str] = []

    def fill(self, sources: list[Record]) -> None:
        """The Danger's own items come first, and prevail over its templates'."""
        actor, danger, report = self._actor, self._danger, self._report
        danger.size = up_to(LARGEST, actor.number("collectiveSize", "collective_size"), report)
        texts = (self._shown(actor.raw(key)) for key in ("short_description", "description"))
        described = [*dict.fromkeys(filter(None, texts))]
        danger.description = shortened(
            " ".join(map(sentence, described) if described[1:] else described), report
        )
        self._secrets += self._notes()
        spectrums: dict[str, tuple[str, Record]] = {}
        for source in sources:
            for label, item in named(source.of_kind("spectrum"), report).items():
                spectrums.setdefault(label.casefold(), (label, item))
            for move in at_most(MOST_LINES // len(sources), source.of_kind("gmmove"), report):
                self._add_move(move)
        for label, item in at_most(MOST_STATUSES, list(spectrums.values()), report):
            self._add_spectrum(label, item)
        self._add_statuses()
        danger.secrets = at_most(MOST_LINES, in_pieces(self._secrets), report)
        report.brought.update(contents(danger))
        read = ("spectrum", "gmmove", "status", "tag", "themebook", "themekit", "improvement")
        for item in actor.items:
            report.left["theme|s on a Danger" if item.kind == "theme" else "other item"] += (
                item.kind not in read
            )

    def _notes(self) -> Iterator[str]:
        actor = self._actor
        for key, heading in (
            ("mythos", "Mythos: "),
            ("logos", "Logos: "),
            ("biography", ""),
            ("gmnotes", ""),
        ):
            if text := " ".join(filter(None, markup.said(self._filled_in(actor.raw(key))))):
                yield heading + text
        if tags := named(
            [each for each in actor.of_kind("tag") if each.word("subtype") == "story"], self._report
        ):
            yield f"Story tags: {listed(tag.name for tag in tags.values())}"

    def _add_spectrum(self, label: str, item: Record) -> None:
        written, maximum = item.word("maxTier", "max_tier"), item.number("maxTier", "max_tier")
        label = label.lower() if label.isupper() else label
        if re.fullmatch(r"-?\d*\.?\d+|", written) and not maximum:
            self._report.left["spectrum|s with no maximum"] += 1
        elif not maximum or maximum >= IMMUNE:
            self._danger.spectrums[label] = "immune"
        else:
            maximum = up_to(HIGHEST_TIER, maximum, self._report)
            if "countdown" in label.casefold():
                self._danger.countdowns.append(FiledCountdown(label, maximum))
            else:
                self._danger.spectrums[label] = maximum

    def _add_move(self, move: Record) -> None:
        danger, sort, written = self._danger, move.word("subtype"), move.raw("description", "html")
        name, text = move.name, self._shown(written)
        if name and text and move.flag("hideName"):
            name = ""
        if not (name or text):
            self._report.left["empty move"] += not any(markup.said(written))
        elif sort in ("soft", "hard"):
            moves = danger.soft_moves if sort == "soft" else danger.hard_moves
            moves.append(shortened(": ".join(filter(None, (name, text))), self._report))
        else:
            whole = shortened(_TRIGGERS.get(sort, "") + (text or name), self._report)
            danger.custom_moves.append(FiledMove(whole, shortened(name, self._report) if text else ""))
        if sort == "entrance":
            for status, tier in markup.own_statuses(written):
                self._add_status(status, tier)

    def _add_statuses(self) -> None:
        own = [each for each in self._actor.of_kind("status") if each.word("specialType") != "collective"]
        for name, status in named(own, self._report).items():
            if status.flag("hidden"):
                # A Danger's statuses are said when it is revealed.
                self._secrets.append(f"Hidden status: {name} {status.number('tier')}")
            else:
                self._add_status(name, status.number("tier"))

    def _add_status(self, name: str, tier: int) -> None:
        statuses, name = self._danger.statuses, name[:LONGEST_NAME]
        # An entrance move that has been made has left its status.
        for same in [
            each
            for each in statuses
            if each.casefold().replace("-", " ") == name.casefold().replace("-", " ")
        ]:
            del statuses[same]
        if not tier:
            self._report.left["status|es with no tier"] += 1
        elif len(statuses) < MOST_STATUSES:
            statuses[name] = up_to(HIGHEST_TIER, tier, self._report)
        else:
            self._report.left[TOO_MANY] += 1

    def _shown(self, written: str) -> str:
        """What only the MC sees of it is kept as a secret, so that revealing the rest does not say it."""
        shown, secret = markup.said(self._filled_in(written))
        self._secrets.append(secret)
        return shown

    def _filled_in(self, written: str) -> str:
        pronouns = PRONOUNS[self._actor.pronoun or "they"]
        written = re.sub(r"(?i)\$pron([0-2])\b", lambda found: pronouns[int(found[1])], written)
        return re.sub(r"(?i)\$name\b", lambda _: self._danger.name, written)
