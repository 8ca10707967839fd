"""The words of the card table, each in one sentence and a picture, under the rules in force."""

import re
import unicodedata
from dataclasses import dataclass

from cajun_cards.text.illustrations import Figure
from cajun_cards.text.typed import decomposed


@dataclass(frozen=True)
class Term:
    """A word that a newcomer may not know."""

    name: str
    meaning: str
    """One sentence."""
    figure: Figure
    other_forms: tuple[str, ...] = ()
    """The other ways in which it is written, such as its plural."""

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.name, *self.other_forms)


@dataclass(frozen=True)
class Glossary:
    """One game's terms, in the order in which a newcomer needs them."""

    terms: tuple[Term, ...] = ()
    lookalikes: tuple[str, ...] = ()
    """Phrases in which a term's word means something else. Capitals count."""

    def find(self, typed: str) -> Term | None:
        """The term that was typed, in any of its forms, with or without capitals and accents."""
        wanted = folded(typed)
        return next((term for term in self.terms if wanted in map(folded, term.forms)), None)


def term(name: str, other_forms: str, meaning: str, figure: Figure) -> Term:
    """A term of the glossary. `other_forms` has commas between them."""
    return Term(name, meaning, figure, tuple(filter(None, other_forms.split(", "))))


def folded(text: str) -> str:
    """Words without their capitals, accents and punctuation."""
    letters = decomposed(text)
    return " ".join(re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c))))
