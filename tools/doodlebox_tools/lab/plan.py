"""A sweep as its file describes it: one recipe, and variants that each change a little."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, PositiveInt, ValidationError, model_validator

from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import StrictModel, explain, read_yaml
from doodlebox_tools.networks.architecture import AnyCase
from doodlebox_tools.training.recipe import Recipe

SHARED_KEYS = ("minutes", "drawings", "seed")
Keys = dict[Annotated[str, AnyCase], Any]  # checked once a variant is laid over the recipe


class Data(StrictModel):
    # A count is a seeded choice, in which fewer words are always some of more.
    words: Annotated[int, Field(ge=2)] | Annotated[tuple[str, ...], Field(min_length=2)] = 20
    trained_a_word: PositiveInt = 1000
    held_out_a_word: PositiveInt = 200


class Variant(Recipe):
    data: Data = Data()
    teachers: tuple[str, ...] = ()

    def recipe(self, seed: int) -> Recipe:
        return Recipe.model_validate(
            self.model_dump(include=set(Recipe.model_fields)) | {"seed": seed}
        )


class SweepFile(StrictModel):
    seeds: Annotated[int, Field(ge=1, le=100)] = 2
    recipe: Keys
    variants: Annotated[dict[str, Keys], Field(min_length=1)]
    ensembles: dict[str, Annotated[tuple[str, ...], Field(min_length=2)]] = Field({})

    @model_validator(mode="after")
    def _is_a_fair_contest(self) -> Self:
        for name, changes in self.variants.items():
            if keys := [key for key in SHARED_KEYS if key in changes]:
                raise ValueError(
                    f"variants.{name}.{keys[0]}: all runs share it; set it in `recipe`"
                )
        if twice := self.variants.keys() & self.ensembles.keys():
            raise ValueError(f"{min(twice)} is both a variant and an ensemble")
        return self


@dataclass(frozen=True)
class Plan:
    name: str
    seeds: int
    variants: dict[str, Variant]
    ensembles: dict[str, tuple[str, ...]]

    @classmethod
    def read(cls, path: Path) -> Self:
        file = read_yaml(path, SweepFile)
        variants: dict[str, Variant] = {}
        for name, changes in file.variants.items():
            place = f"{path}: variants.{name}"
            try:
                variant = Variant.model_validate(_changed(file.recipe, changes))
            except ValidationError as error:
                raise DoodleboxError(f"{place}: {explain(error, Variant)}") from None
            _check_partners(variant.teachers, variants, variant.data, place)
            variants[name] = variant
        for name, members in file.ensembles.items():
            data = variants[members[0]].data if members[0] in variants else None
            _check_partners(members, variants, data, f"{path}: ensembles.{name}")
        return cls(path.stem, file.seeds, variants, file.ensembles)


def _check_partners(
    names: tuple[str, ...], variants: dict[str, Variant], data: Data | None, place: str
) -> None:
    for name in names:
        if name not in variants:
            raise DoodleboxError(f"{place}: no variant above is called {name!r}")
        if variants[name].data != data:
            raise DoodleboxError(f"{place}: {name!r} has other data")


def _changed(base: Any, changes: Any) -> Any:
    """Key by key, except that another network starts from its own defaults."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    if changes.get("network", base.get("network")) != base.get("network"):
        return changes
    return base | {key: _changed(base.get(key), value) for key, value in changes.items()}
