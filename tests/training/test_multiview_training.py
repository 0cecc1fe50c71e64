"""Training multi-view models, from start to end."""

import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import signs
import torch
from library import COMMAND
from PIL import Image
from plain_multiview import run_network

import cascade
from cascade.evaluation import compute_iou
from cascade.training import MultiviewRecipe, Photograph, train_multiview
from cascade.training.multiview.sampling import Sampler
from cascade.training.multiview.stages import plan_stages
from cascade.training.multiview.tiles import Octaves, make_boxes

torch.set_num_threads(1)


def make_scenes(count, seed):
    rng = np.random.default_rng(seed)
    return [signs.scene(rng) for _ in range(count)]


def make_labelled_images(count):
    no = np.zeros(1, bool)
    return [Photograph(grey, grey.shape[::-1], np.array([box], float), no, no) for grey, box in make_scenes(count, 0)]


def test_command_learns_an_object_that_is_then_found_with_no_flags(tmp_path):
    (tmp_path / "photos").mkdir()
    rows = ["file,class,x,y,w,h"]
    for index, (grey, box) in enumerate(make_scenes(51, 0)):
        Image.fromarray(grey).save(tmp_path / "photos" / f"{index}.png")
        rows.append(",".join(map(str, [f"{index}.png", "sign", *box])))
    (tmp_path / "labels.csv").write_text("\n".join(rows))
    (tmp_path / "photos/7.png").write_bytes((tmp_path / "photos/7.png").read_bytes()[:5000])
    arguments = ["--positives=photos", "--labels=labels.csv", "--output=m.npz", "--steps=250", "--threads=1"]
    done = subprocess.run([*COMMAND, "train", *arguments], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "Skipped" in done.stderr
    assert "left" in done.stderr
    assert "Average precision at IoU 0.3 on 8 validation images" in done.stdout
    assert sorted(path.name for path in tmp_path.glob("m.*")) == ["m.mistakes.jpg", "m.npz"]
    Image.open(tmp_path / "m.mistakes.jpg").load()

    results = [(cascade.detect(grey, tmp_path / "m.npz"), box) for grey, box in make_scenes(30, 1)]
    assert sum((compute_iou(found.boxes, box) > 0.5).any() for found, box in results) >= 27
    assert sum(len(found) for found, _ in results) <= 36
    assert {face.object for found, _ in results for face in found} == {"sign"}
    assert results[0][0].landmarks is None
    coco = subprocess.check_output([*COMMAND, "detect", "-m", "m.npz", "photos/0.png", "--format=coco"], cwd=tmp_path)
    assert json.loads(coco)["categories"][0]["name"] == "sign"


def test_train_multiview_learns_from_tight_crops_and_backgrounds():
    rng, no = np.random.default_rng(0), np.zeros(1, bool)
    crops = [signs.crop(rng) for _ in range(50)]
    given = [
        Photograph(grey, grey.shape[::-1], np.array([[0.0, 0, *grey.shape[::-1]]]), no, no, True) for grey in crops
    ]
    given += [Photograph(signs.background(rng), (200, 160)) for _ in range(30)]
    model, _ = train_multiview(given, "sign", MultiviewRecipe(steps=250), threads=1)
    best = [(cascade.detect(grey, model).boxes[:1], box) for grey, box in make_scenes(30, 1)]
    assert sum((compute_iou(found, box) > 0.5).any() for found, box in best) >= 25


def test_interrupted_run_resumes_to_the_same_model(tmp_path):
    def train(seed=0, **options):
        return train_multiview(
            make_labelled_images(14), "sign", MultiviewRecipe(steps=20, seed=seed), threads=1, **options
        ).model

    def interrupt(progress):
        if progress.done > 0.7:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(checkpoint=tmp_path / "saved", progress=interrupt)
    with pytest.raises(ValueError, match="other images or settings"):
        train(seed=1, checkpoint=tmp_path / "saved")
    stages = []
    assert train(checkpoint=tmp_path / "saved", progress=lambda progress: stages.append(progress.stage)) == train()
    assert set(stages) == {"refiner"}


def test_quantised_network_matches_floating_point_outputs():
    from cascade.training.multiview.networks import NetworkTrainer, normalise_patches

    shape, rng = plan_stages(np.array([[0, 0, 60, 40.0]]), False, MultiviewRecipe()), np.random.default_rng(0)
    grey, (x, y, width, height) = signs.scene(rng)
    positives = Octaves(grey).cut_tiles(
        make_boxes(np.array([[x + width / 2, y + height / 2]]), [width, height]), shape.filter_stage
    )
    positives.boxes["confidence"] = 1
    negatives = Octaves(signs.background(rng)).cut_tiles(
        make_boxes(rng.uniform(20, 140, (99, 2)), [45, 30]), shape.filter_stage
    )
    sampler, fit = (
        Sampler(shape.filter_stage, MultiviewRecipe(), 0),
        NetworkTrainer(shape.filter_stage, shape.box, 100, 64, seed=0),
    )
    fit.train_until(100, sampler, positives, negatives, has_landmarks=False)
    pixels = np.concatenate(
        [sampler.draw_samples(each, np.arange(50) % len(each.boxes), rng)[0] for each in (positives, negatives)]
    )
    network = fit.quantise_network(pixels)
    floats = fit._net(normalise_patches(pixels)).detach().flatten(1).numpy()[:, :5]
    integers = np.array([run_network(network, patch.astype(int))[:5] for patch in pixels]) / 256
    assert floats[:50, 0].mean() > floats[50:, 0].mean() + 3
    assert np.abs(integers - floats)[:, 0].mean() < 0.1
    assert np.abs(integers - floats)[:, 1:].mean() < 0.01


def test_checkpoint_of_release_e0d2c1c_resumes_with_its_stored_proposer(tmp_path):
    checkpoint = shutil.copy(Path(__file__).parent / "release_e0d2c1c/multiview.checkpoint", tmp_path)
    (tmp_path / "proposer.npz").write_bytes(np.load(checkpoint)["proposer/model"].tobytes())
    updates = []
    model, _ = train_multiview(
        make_labelled_images(14),
        "sign",
        MultiviewRecipe(steps=20),
        threads=1,
        checkpoint=checkpoint,
        progress=updates.append,
    )
    assert updates[0].stage == "screen"
    assert updates[0].done > 0.2
    np.testing.assert_array_equal(model.proposer.tables, cascade.load_model(tmp_path / "proposer.npz").proposer.tables)
