"""The validation split of the LBP trainer."""

import numpy as np
import pytest
from PIL import Image

from cascade.training import Background, Dataset, Example, Recipe, read_dataset, train
from cascade.training.boosted.splitting import split_by_item, split_by_source


@pytest.mark.parametrize("seed", range(3))
def test_split_by_source_keeps_each_image_in_one_set(tmp_path, seed):
    rows = ["file,x,y,w,h"]
    for index in range(20):
        Image.new("L", (90, 60), index).save(tmp_path / f"{index}.png")
        rows += [f"{index}.png,{x},5,24,24" for x in (5, 50)] if index < 14 else [f"{index}.png,,,,"]
    (tmp_path / "labels.csv").write_text("\n".join(rows))
    split = split_by_source(read_dataset(tmp_path, labels=tmp_path / "labels.csv"), seed)
    training, validation = ({item.grey[0, 0] for item in (*data.examples, *data.backgrounds)} for data in split)
    assert (len(training), len(validation), training & validation) == (16, 4, set())


def test_split_by_source_equals_split_by_item_for_unrelated_crops():
    examples, backgrounds = ([kind(np.zeros((9, 9), np.uint8)) for _ in range(20)] for kind in (Example, Background))
    assert split_by_source(Dataset(examples, backgrounds), 1) == split_by_item(Dataset(examples, backgrounds), 1)


def test_train_reports_fallbacks_if_all_data_is_in_one_image():
    pixels = np.random.default_rng(0).integers(256, size=(80, 200), dtype=np.uint8)
    boxes = [(15 * index, 5, 12, 12) for index in range(12)]
    examples, recipe = [Example(pixels, box) for box in boxes], Recipe(window=(9, 9), stumps=3, samples=500)
    report = str(train(examples, [Background(pixels, boxes)], recipe).report)
    assert "optimistic" in report and "thresholds were set on the training backgrounds" in report
