"""The built pocket's Python, in Node: what was left out of it is not missed."""

import gzip
import json
import subprocess
from pathlib import Path

import pytest
from daily_support import days_of, digest_of

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent


def release_of(folder):
    first = (folder / "service-worker.js").read_text("utf-8").partition("\n")[0]
    return json.loads(first.removeprefix("const RELEASE = ").removesuffix(";"))


@pytest.fixture(scope="module")
def unpacked(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked")
    (folder / "python").mkdir()
    (folder / "package.json").write_text('{"type": "module"}')
    for file in release_of(built)["files"]:
        packed = (built / "files" / f"{file['digest']}.bin").read_bytes()
        (folder / file["path"]).write_bytes(gzip.decompress(packed))
    return folder


@pytest.fixture(scope="module")
def tour(unpacked):
    command = ["node", HERE / "in_node.mjs", unpacked, HERE / "tour.py"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads(done.stdout)


def names_in(archive):
    content = archive.read_bytes()
    return [name for name, _ in json.loads(content[4 : 4 + int.from_bytes(content[:4])])]


def test_the_download_is_at_most_15_mb(built):
    assert sum(file["size"] for file in release_of(built)["files"]) <= 15_000_000


def test_our_code_is_apart_from_the_libraries_and_the_networks(unpacked):
    libraries, networks, code = (
        names_in(unpacked / f"python/{name}.bin") for name in ("libraries", "networks", "code")
    )
    assert not [name for name in libraries if name.startswith("cajun_cards/")]
    assert sorted(Path(name).stem for name in networks) == ["imitation"] * 2 + ["weights"] * 2
    assert all(name.startswith("cajun_cards/") and not name.endswith(".npz") for name in code)


def test_each_library_has_its_license(unpacked):
    names = names_in(unpacked / "python/libraries.bin")
    libraries = {name.partition("/")[0] for name in names if name.endswith("/METADATA")}
    licensed = {name.partition("/")[0] for name in names if "LICENSE" in Path(name).name.upper()}
    assert len(libraries) > 15
    assert libraries | {"markupsafe"} <= licensed


def test_every_module_imports_and_has_all_that_it_may_import_later(tour):
    """Two are imported only where there is Numba."""
    assert tour["modules"] > 200
    assert tour["missing"] == ["cajun_cards.bots.expert.simd", "cajun_cards.bots.jit.native"]


def test_what_is_slow_to_import_waits_until_it_is_needed(tour):
    assert "fastapi" in tour["imported at the start"]
    assert not {"alembic", "numpy", "segno"} & set(tour["imported at the start"])


def test_each_game_is_played_with_hints_and_reviewed(tour):
    assert min(tour["booray"] + tour["pedro"]) > 0
    assert tour["faults"] == []


def test_todays_deal_has_the_same_cards_and_moves_as_on_a_server(tour):
    digest, experts = tour["daily"]
    assert digest == digest_of(days_of("2027-01"))
    assert [len(scores) for scores in experts] == [5, 4]


def test_every_page_is_drawn(tour):
    """The others send the tour on, or want more in their address than it gives."""
    statuses = list(tour["pages"].values())
    assert set(statuses) <= {200, 303, 307, 403, 404, 422}, tour["pages"]
    assert statuses.count(200) >= 38


def test_each_releases_database_is_migrated(tour):
    assert {release: set(found) for release, found in tour["migrated"].items()} == {
        "0.1.0": {200},
        "0.2.0": {200},
    }


def test_a_backup_is_restored_on_another_device(tour):
    assert tour["restored"] == [[404, 404], [200, 200]]
