"""Runs a sweep. A run's folder is named by all that decides it, so no work is done twice."""

import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from doodlebox.errors import DoodleboxError
from doodlebox.system.durable import write_durably
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.lab.plan import Data, Plan, Variant
from doodlebox_tools.lab.trial import Trial, measure_ensemble, measure_run
from doodlebox_tools.progress import console
from doodlebox_tools.training import runs
from doodlebox_tools.training.devices import default_workers
from doodlebox_tools.training.ensemble import Member
from doodlebox_tools.training.trainer import STATE_FILE, WEIGHTS_FILE

TRIAL_FILE = "trial.json"


class Sweep:
    def __init__(
        self, plan: Plan, sources: Sequence[Path], out: Path, device: torch.device
    ) -> None:
        self._plan, self._out, self._device = plan, out, device
        everything = Corpus(sources)
        datas = {variant.data for variant in plan.variants.values()}
        self.corpora = {data: _corpus(everything, data, sources[0]) for data in datas}

    def run(self) -> dict[str, list[Trial]]:
        """Each variant's and ensemble's trials, one a seed."""
        plan = self._plan
        trials: dict[str, list[Trial]] = {name: [] for name in (*plan.variants, *plan.ensembles)}
        for turn in range(plan.seeds):
            folders: dict[str, Path] = {}
            for name, variant in plan.variants.items():
                console.print(f"{name}, seed {turn + 1} of {plan.seeds}")
                teachers = [folders[teacher] for teacher in variant.teachers]
                folders[name], trial = self._variant(variant, variant.seed + turn, teachers)
                trials[name].append(trial)
            for name, members in plan.ensembles.items():
                corpus = self.corpora[plan.variants[members[0]].data]
                parts = [trials[member][turn] for member in members]
                trials[name].append(self._ensemble([folders[m] for m in members], parts, corpus))
        return trials

    def _variant(self, variant: Variant, seed: int, teachers: list[Path]) -> tuple[Path, Trial]:
        recipe, corpus = variant.recipe(seed), self.corpora[variant.data]
        key = (recipe.model_dump(), corpus.fingerprint(), [t.name for t in teachers])
        folder = self._folder(recipe.architecture.network, key)

        def trial() -> Trial:
            state = runs.starting_state(recipe, corpus.labels, folder, None)
            workers = default_workers(self._device)
            runs.train(state, corpus, folder, self._device, workers, _members(teachers, corpus))
            if state.progress < 1:
                console.print("Stopped. The same command goes on from here.")
                raise KeyboardInterrupt
            return measure_run(state, corpus)

        kept = _kept(folder, trial)
        (folder / STATE_FILE).unlink(missing_ok=True)  # only a run in progress needs its optimiser
        return folder, kept

    def _ensemble(self, folders: list[Path], parts: list[Trial], corpus: Corpus) -> Trial:
        folder = self._folder("ensemble", [member.name for member in folders])
        return _kept(folder, lambda: measure_ensemble(_members(folders, corpus), parts, corpus))

    def _folder(self, kind: str, key: object) -> Path:
        digest = hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()
        return self._out / f"{kind}-{digest[:10]}"


def _corpus(everything: Corpus, data: Data, source: Path) -> Corpus:
    words: Sequence[str]
    if not isinstance(data.words, int):
        words = data.words
    elif data.words > len(everything.labels):
        raise DoodleboxError(
            f"{source}: {len(everything.labels)} words; the sweep wants {data.words}"
        )
    else:
        shuffled = sorted(everything.labels, key=lambda w: hashlib.sha256(w.encode()).digest())
        words = shuffled[: data.words]
    return everything.part(words, data.held_out_a_word, data.trained_a_word)


def _members(folders: Sequence[Path], corpus: Corpus) -> list[Member]:
    return [Member.load(folder / WEIGHTS_FILE, corpus.labels) for folder in folders]


def _kept(folder: Path, measure: Callable[[], Trial]) -> Trial:
    path = folder / TRIAL_FILE
    if not path.exists():
        write_durably(path, measure().model_dump_json(indent=1).encode())
    return Trial.model_validate_json(path.read_bytes()).model_copy(update={"folder": folder.name})
