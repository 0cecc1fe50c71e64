from pathlib import Path

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from cascade.evaluation import LabelledImage, ScoredBoxes, compute_iou, score_detections

FAR = (500, 500, 10, 10)


def create_image(*boxes, ignore=()):
    flags = np.isin(np.arange(len(boxes)), ignore)
    return LabelledImage(Path("a.jpg"), np.array(boxes, float).reshape(-1, 4), flags)


def create_detections(*pairs):
    return ScoredBoxes([box for box, _ in pairs], [score for _, score in pairs])


def compute_pixel_iou(a, b):
    a, b = ({(i, j) for i in range(x, x + w) for j in range(y, y + h)} for x, y, w, h in (a, b))
    return len(a & b) / len(a | b)


@pytest.mark.parametrize("seed", range(20))
def test_score_detections_equals_reference_loop(seed):
    random = np.random.default_rng(seed)
    labels, boxes = (np.c_[random.integers(0, 12, (n, 2)), random.integers(5, 10, (n, 2))] for n in (6, 25))
    scores = random.integers(0, 6, len(boxes))
    hit, false = {}, []
    for box, score in sorted(zip(boxes, scores, strict=True), key=lambda pair: -pair[1]):
        ratios = [compute_pixel_iou(box, label) for label in labels]
        best = ratios.index(max(ratios))
        if ratios[best] < 0.3 or best in hit:
            false.append(score)
        elif best not in (0, 3):
            hit[best] = score

    result = score_detections([create_image(*labels, ignore=(0, 3))], [ScoredBoxes(boxes, scores)])

    assert result.false_scores.tolist() == false
    assert result.label_scores.tolist() == [hit.get(label, -np.inf) for label in (1, 2, 4, 5)]


def test_score_detections_matches_at_exactly_min_iou():
    assert compute_iou([(0, 0, 10, 10)], [(0, 0, 10, 3)]).item() == 0.3
    assert score_detections([create_image((0, 0, 10, 10))], [create_detections(((0, 0, 10, 3), 1))]).recall_at(0) == 1


def test_curve_ranks_false_positives_first_among_equal_scores():
    result = score_detections(
        [create_image((0, 0, 9, 9)), create_image()],
        [create_detections(((0, 0, 9, 9), 2)), create_detections((FAR, 2))],
    )
    assert (result.recall_at(0), result.recall_at(1)) == (0, 1)
    assert result.curve().false_positives.tolist() == [1, 1]
    assert result.as_json()["curve"] == [0, 1]


def test_evaluation_metrics_match_worked_example():
    small, medium, large, missed = (0, 0, 20, 20), (50, 0, 24, 30), (100, 0, 200, 200), (0, 300, 31, 31)
    ranking = create_detections((small, 5), (FAR, 4), (FAR, 3), (medium, 2), (large, -1))
    result = score_detections([create_image(small, medium, large, missed)], [ranking])
    assert result.average_precision == pytest.approx((1 + 3 / 5 + 3 / 5) / 4)
    assert [result.recall_at(budget) for budget in (0, 1, 2, None)] == [0.25, 0.25, 0.75, 0.75]
    assert result.threshold_at(1) == 3
    bands = [(band.name, band.labels, band.found) for band in result.recall_by_size(2)]
    assert bands == [("0–24", 1, 1), ("24–32", 2, 1), ("192+", 1, 1)]


def test_score_detections_gives_zero_without_detections():
    result = score_detections([create_image((0, 0, 9, 9))], [create_detections()])
    assert (result.recall_at(10), result.average_precision) == (0, 0)


def test_score_detections_matches_900_boxes_across_chunks():
    boxes = [(20 * x, 20 * y, 10, 10) for x in range(30) for y in range(30)]
    result = score_detections([create_image(*boxes)], [ScoredBoxes(boxes, np.arange(900))])
    assert result.label_scores.tolist() == list(range(900))


@pytest.mark.parametrize(
    ("images", "detections", "message"),
    [
        ([create_image(FAR, ignore=[0])], [create_detections()], "no label counts"),
        ([create_image(FAR)], [create_detections((FAR, np.nan))], "not a finite number"),
        ([create_image(FAR)], [ScoredBoxes([FAR], [1, 2])], "one per score"),
        ([create_image(FAR)], [], "shorter"),
    ],
)
def test_score_detections_rejects_invalid_input(images, detections, message):
    with pytest.raises(ValueError, match=message):
        score_detections(images, detections)


@pytest.mark.parametrize("seed", range(10))
def test_score_detections_handles_crowds_like_pycocotools(seed):
    random = np.random.default_rng(seed)
    labels = np.array([(10, 10, 20, 20), (70, 20, 20, 20), (150, 90, 20, 20), (60, 0, 80, 60), (0, 80, 40, 40)], float)
    crowd = np.arange(5) >= 3
    anywhere = np.c_[random.uniform(0, 150, (40, 2)), random.uniform(10, 40, (40, 2))]
    boxes = np.r_[anywhere, np.repeat(labels, 3, axis=0) + random.uniform(-4, 4, (15, 4))]
    scores = random.random(len(boxes))

    truth = COCO()
    ids = {"image_id": 1, "category_id": 1}
    annotations = [
        ids | {"id": i + 1, "bbox": list(labels[i]), "iscrowd": int(crowd[i]), "area": 400} for i in range(5)
    ]
    truth.dataset = {"info": {}, "images": [{"id": 1}], "categories": [{"id": 1}], "annotations": annotations}
    truth.createIndex()
    results = truth.loadRes([ids | {"bbox": list(box), "score": s} for box, s in zip(boxes, scores, strict=True)])
    expected = COCOeval(truth, results, "bbox")
    expected.evaluate()
    at_half = expected.evalImgs[0]
    ranked, matched, dropped = np.array(at_half["dtScores"]), at_half["dtMatches"][0] > 0, at_half["dtIgnore"][0]

    actual = score_detections([LabelledImage(Path("a.jpg"), labels, crowd, crowd)], [ScoredBoxes(boxes, scores)], 0.5)
    assert actual.false_scores.tolist() == ranked[~matched & ~dropped].tolist()
    assert sorted(actual.label_scores[actual.found_at(None)]) == sorted(ranked[matched & ~dropped])
