"""House rules as data: each rule carries its own limits and its own plain words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, ValidationError
from pydantic_core import CoreSchema, core_schema

from cajun_cards.engine.errors import ClashError, RulesError, listed, quoted, unknown

Value = bool | int | str | None

LARGEST = 10**12
"""The most that any number in the rules may be, so that sums of chips fit 64-bit integers."""

_SPELLINGS: dict[str, Value] = {
    **dict.fromkeys(("yes", "y", "true", "on"), True),
    **dict.fromkeys(("no", "n", "false", "off"), False),
    **dict.fromkeys(("none", "null"), None),
}


def spell(value: Value) -> str:
    """A rule's value as a person types it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def clash(reason: str, **remedies: Value) -> ClashError:
    """The error for a validator to raise. Each remedy is one setting that would end the clash."""
    settings = ", or ".join(f"{name} to {spell(value)}" for name, value in remedies.items())
    error = ClashError(f"{reason}: set {settings}.")
    error.reason, error.rules, error.remedies = f"{reason}.", tuple(remedies), remedies
    return error


@dataclass(frozen=True, eq=False)
class Rule:
    """What one house rule may be set to, and what each setting means."""

    label: str
    choices: Mapping[Value, str] = field(default_factory=dict)
    """A sentence for each named setting, and for any number that needs its own."""
    number: str = ""
    """The sentence for a number, if the rule takes one. It may use {n}, and {s} for a plural."""
    low: int = 1
    high: int = LARGEST
    unless: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """The settings of other rules, by name, under which this one has no bearing on the game."""

    def says(self, value: Value) -> str:
        """What this setting means at the table."""
        if self._is_choice(value):
            return self.choices[value]
        return self.number.format(n=value, s="" if value == 1 else "s")

    @property
    def numbers(self) -> str:
        """The numbers that it takes, in words."""
        upward = "up" if self.high == LARGEST else f"to {self.high}"
        return f"a whole number from {self.low} {upward}"

    @property
    def allowed(self) -> str:
        """The settings, in words."""
        words = [spell(choice) for choice in self.choices if type(choice) is not int]
        return listed([self.numbers, *words] if self.number else words, "or")

    def read(self, text: str) -> Value:
        """The setting that typed text means. Text that means nothing is left for `check`."""
        word = text.strip().lower().replace("-", "_")
        if self._is_choice(word):
            return word
        if word in _SPELLINGS:
            return _SPELLINGS[word]
        try:
            return int(text)
        except ValueError:
            return text

    def check(self, value: object) -> object:
        if self._is_choice(value):
            return value
        if self.number and type(value) is int:
            if self.low <= value <= self.high:
                return value
            if value > self.high == LARGEST:
                raise ValueError(f"can be at most {LARGEST:,}")
        raise ValueError(f"must be {self.allowed}, not {quoted(value)}")

    def _is_choice(self, value: object) -> bool:
        # True == 1 in Python, but one is no setting of a yes-or-no rule.
        return any(type(value) is type(choice) and value == choice for choice in self.choices)

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.check, handler(source))


HANDS = Rule(
    "Number of hands",
    {None: "There is no limit to the number of hands."},
    "The game stops after {n} hand{s}.",
)


class HouseRules(BaseModel):
    """One game's rules, frozen and validated. Each house rule is an attribute.

    A rule added since 0.1.0 has a default, which is what games did before it existed, so that
    whatever was stored without it still opens. The first rules have none, and must be given.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", validate_default=True, defer_build=True)

    game: ClassVar[str]
    """The game's name in records."""
    title: ClassVar[str]

    if TYPE_CHECKING:

        @property
        def players(self) -> int: ...

        @property
        def hands(self) -> int | None: ...

    @classmethod
    def described(cls) -> dict[str, Rule]:
        """Every house rule of this game, by name."""
        return {name: info.metadata[0] for name, info in cls.model_fields.items()}

    @classmethod
    def build(cls, values: Mapping[str, object]) -> Self:
        """Rules from their values by name, or a `RulesError` that says what is wrong."""
        for name in values:
            if name not in cls.model_fields:
                raise unknown(f"{cls.title} house rule", name, cls.model_fields)
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            fault = error.errors()[0]
            cause = "is missing" if fault["type"] == "missing" else fault["ctx"]["error"]
            if isinstance(cause, ClashError):
                raise cause from None
            subject = f"The house rule {fault['loc'][0]} " if fault["loc"] else ""
            raise RulesError(f"{subject}{cause}.") from None

    @classmethod
    def read(cls, typed: Mapping[str, object]) -> dict[str, object]:
        """Settings as people type them (`Must-Beat`, `"No"`), in the form that `build` takes."""
        rules = cls.described()
        values: dict[str, object] = {}
        for key, value in typed.items():
            name = key.strip().lower().replace("-", "_").replace(" ", "_")
            if name in values:
                raise RulesError(f"The house rule {quoted(name)} is given twice.")
            known = name in rules and isinstance(value, str)
            values[name] = rules[name].read(str(value)) if known else value
        return values

    def changed(self, changes: Mapping[str, object]) -> Self:
        """These rules with some settings replaced."""
        return self.build(self.settings() | dict(changes)) if changes else self

    def says(self, name: str) -> str:
        """What one house rule means at this table."""
        return self.described()[name].says(getattr(self, name))

    def applies(self, name: str) -> bool:
        """Whether a house rule has any bearing, as the others are set."""
        unless = self.described()[name].unless
        return not any(getattr(self, other) in values for other, values in unless.items())

    def settings(self) -> dict[str, Value]:
        """Every rule's value, by name."""
        return dict(self)

    def stored(self) -> dict[str, Value]:
        """The settings to store: those that are not at their defaults, which `build` puts back."""
        return self.model_dump(exclude_defaults=True)
