"""Train the strong player's network by self-play. It needs PyTorch: pip install ".[train]".

    python scripts/train.py pedro --hands 12000000 --folder runs/pedro

Stop it at any time: the same command goes on from the last checkpoint in the folder. The folder's
weights.npz can be measured with benchmarks/strong.py, and goes in bots/strong/<game>/.
"""

import argparse
import copy
import pickle
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from training.examples import Scenarios, collect
from training.learning import imitate, improve
from training.model import Model
from training.per_game import SETTINGS
from training.self_play import CRITIC_ROWS, make_self_play
from training.setting import Setting

from cajun_cards.bots.strong.inputs import ACTIONS, ROWS

HANDS_A_BATCH = 512
BATCHES_A_CHECKPOINT = 200
_SOFTENING = 0.25
"""The learner starts as the imitation, made less sure of itself so that it tries other moves."""


def prepare(options: argparse.Namespace, setting: Setting) -> tuple[Scenarios, Model]:
    file = options.folder / "start.pickle"
    if not file.exists():
        print(f"Watching `regular` play {options.examples:,} hands.", flush=True)
        scenarios, examples = collect(options.game, setting, options.examples, options.seed)
        wise = imitate(Model(ROWS, ACTIONS), examples, np.random.default_rng(options.seed))
        replace(file, pickle.dumps((scenarios, wise)))
    return pickle.loads(file.read_bytes())


def replace(file: Path, data: bytes) -> None:
    """Write a file so that stopping halfway leaves the old one."""
    (draft := file.with_suffix(".part")).write_bytes(data)
    draft.replace(file)


def train(options: argparse.Namespace) -> None:
    setting = SETTINGS[options.game]
    torch.manual_seed(options.seed)
    scenarios, wise = prepare(options, setting)
    checkpoint = options.folder / "checkpoint.pickle"
    if checkpoint.exists():
        done, policy, critic, optimizer = pickle.loads(checkpoint.read_bytes())
    else:
        torch.manual_seed(options.seed)
        done, policy, critic = 0, copy.deepcopy(wise), Model(CRITIC_ROWS, 1)
        policy.last.data *= _SOFTENING
        policy.last_bias.data *= _SOFTENING
        optimizer = torch.optim.Adam([*policy.parameters(), *critic.parameters()], fused=True)
    self_play, batches = (
        make_self_play(setting, scenarios, HANDS_A_BATCH),
        options.hands // HANDS_A_BATCH,
    )
    figures, since, started = Counter[str](), done, time.process_time()
    while done < batches:
        left = 1 - done / batches
        optimizer.param_groups[0]["lr"] = 1e-3 * min(left, (done + 1) / 50)
        batch = self_play(policy.network(), wise.network(), (options.seed << 20) + done)
        figures.update(improve(policy, critic, optimizer, batch, 0.15 + 0.85 * left))
        done += 1
        if done % BATCHES_A_CHECKPOINT == 0 or done == batches:
            replace(checkpoint, pickle.dumps((done, policy, critic, optimizer)))
            weights = {
                name: one.astype(np.float16) for name, one in policy.network()._asdict().items()
            }
            np.savez_compressed(options.folder / "weights.npz", **weights)
            rate = (done - since) * HANDS_A_BATCH / (time.process_time() - started)
            means = ", ".join(f"{name} {one / (done - since):.4f}" for name, one in figures.items())
            print(f"{done / batches:.1%}, {rate:,.0f} hands a second: {means}", flush=True)
            figures, since, started = Counter(), done, time.process_time()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=SETTINGS)
    parser.add_argument("--hands", type=int, required=True, help="of self-play")
    parser.add_argument("--folder", type=Path, required=True, help="for checkpoints and weights")
    parser.add_argument(
        "--examples", type=int, default=12_000, help="hands of `regular` to imitate"
    )
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(options)


if __name__ == "__main__":
    main()
