import json
import os
import subprocess
import sys

import numpy as np
import pytest
from library import (
    DETECT,
    SETTINGS,
    load_portrait_image,
    make_library,
    run_detect,
    wait_for_lines,
    wait_until,
    write_face_video,
)
from PIL import Image

import cascade

distributed = pytest.importorskip("distributed")


class CountedMask(np.ndarray):
    pickled = 0

    def __reduce_ex__(self, protocol):
        CountedMask.pickled += 1
        return np.asarray(self).__reduce_ex__(protocol)


@pytest.fixture
def cluster(tmp_path):
    """Yield the address of a scheduler on loopback, and two workers with a different working directory."""
    cluster_directory = tmp_path / "cluster"
    cluster_directory.mkdir()
    processes = []

    def start_dask(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", "scheduler.json"]
        processes.append(
            subprocess.Popen(
                command, cwd=cluster_directory, env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(cluster_directory)}
            )
        )

    try:
        start_dask("scheduler", "--port", "0")
        for _ in range(2):
            start_dask("worker", "--nthreads", "1", "--no-nanny")
        wait_until(lambda: any(file.read_text().endswith("}") for file in cluster_directory.glob("scheduler.json")))
        address = json.loads((cluster_directory / "scheduler.json").read_text())["address"]
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_cluster_output_equals_local_output_after_a_worker_is_killed(tmp_path, cluster):
    address, workers = cluster
    make_library(tmp_path / "photos", 400)
    local = run_detect("photos", "--crop", "local", cwd=tmp_path)
    output = tmp_path / "out.jsonl"
    arguments = ["photos", "--crop", "remote", "--scheduler", address, "-o", output]
    with subprocess.Popen([*DETECT, *arguments], cwd=tmp_path, stderr=subprocess.DEVNULL) as process:
        wait_for_lines(output, 8)
        workers[0].kill()
        assert output.read_bytes().count(b"\n") < 400
        assert process.wait(120) == local.returncode
    assert output.read_bytes() == local.stdout
    local_crops, remote_crops = (
        {f.name: f.read_bytes() for f in (tmp_path / d).iterdir()} for d in ("local", "remote")
    )
    assert len(local_crops) == 300
    assert remote_crops == local_crops


def test_cluster_run_serializes_mask_once_matches_local_tracks_and_leaves_client_open(tmp_path):
    pytest.importorskip("av")
    load_portrait_image().crop((0, 0, 320, 320)).save(tmp_path / "a.png")
    paths = [*[tmp_path / "a.png"] * 40, write_face_video(tmp_path / "clip.mkv")]
    CountedMask.pickled = 0
    settings = SETTINGS | {"mask": np.ones((320, 320), bool).view(CountedMask)}
    local = [result.to_record() for result in cascade.detect_many(paths, **settings)]
    with distributed.Client(processes=False, n_workers=2, dashboard_address=None, set_as_default=False) as client:
        assert [result.to_record() for result in cascade.detect_many(paths, scheduler=client, **settings)] == local
        assert client.submit(abs, -1).result() == 1
    assert CountedMask.pickled == 1
    assert {face["track"] for face in local[-1]["faces"]} == {1, 2}


def test_workers_use_the_callers_pixel_limit(tmp_path, cluster, monkeypatch):
    load_portrait_image().save(tmp_path / "a.png")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1000)
    (local,) = cascade.detect_many(tmp_path / "a.png", **SETTINGS)
    (remote,) = cascade.detect_many(tmp_path / "a.png", scheduler=cluster[0], **SETTINGS)
    assert "2,000 pixels" in local.error
    assert remote.error == local.error


@pytest.mark.filterwarnings("error:Sending large graph")
def test_large_frames_reach_the_cluster_without_a_warning(tmp_path):
    av = pytest.importorskip("av")
    with av.open(str(tmp_path / "large.mkv"), "w") as container:
        stream = container.add_stream("mjpeg", rate=10, width=2560, height=1440, pix_fmt="yuvj420p")
        for _ in range(2):
            container.mux(stream.encode(av.VideoFrame.from_image(Image.new("RGB", (2560, 1440)))))
    with distributed.Client(processes=False, n_workers=1, dashboard_address=None, set_as_default=False) as client:
        results = list(cascade.detect_many(tmp_path / "large.mkv", scheduler=client, **SETTINGS | {"min_size": 900}))
    assert [result.frame for result in results] == [0, 1]
