"""Small cascade files of each kind, for the reader's tests and as the fuzzer's seeds."""

from dataclasses import fields

import cv2
import numpy as np

HAAR = """<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>10</height>
  <width>12</width>
  <featureParams><maxCatCount>0</maxCatCount></featureParams>
  <stages>
    <_>
      <stageThreshold>-0.25</stageThreshold>
      <weakClassifiers>
        <_><internalNodes>0 -1 0 0.015</internalNodes><leafValues>0.5 -0.75</leafValues></_>
        <_><internalNodes>0 -1 1 -0.02</internalNodes><leafValues>-0.125 0.375</leafValues></_>
      </weakClassifiers></_>
    <_>
      <stageThreshold>0.1</stageThreshold>
      <weakClassifiers>
        <_><internalNodes>1 2 2 0.01 0 -1 0 -0.03 -2 -3 1 0.04</internalNodes>
          <leafValues>0.9 0.3 0.7 -0.6</leafValues></_>
      </weakClassifiers></_>
  </stages>
  <features>
    <_><rects><_>0 0 12 8 -1.</_><_>0 4 12 4 2.</_></rects></_>
    <_><rects><_>5 1 4 4 -1.</_><_>5 1 2 4 2.</_></rects><tilted>1</tilted></_>
    <_><rects><_>2 2 8 6 -1.</_><_>2 2 4 3 2.</_><_>6 5 4 3 2.</_></rects><tilted>0</tilted></_>
  </features>
</cascade>
</opencv_storage>
"""

LBP = """<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>LBP</featureType>
  <height>10</height>
  <width>12</width>
  <featureParams><maxCatCount>256</maxCatCount></featureParams>
  <stages>
    <_>
      <stageThreshold>-0.25</stageThreshold>
      <weakClassifiers>
        <_><internalNodes>0 -1 0 -67130709 21569 -1426120013 1275125205 -21585 16385 587145899 -24005</internalNodes>
          <leafValues>0.5 -0.75</leafValues></_>
        <_><internalNodes>0 -1 1 163512766 -769593758 10027009 -262145 514457854 -193593353 524289 -1</internalNodes>
          <leafValues>-0.125 0.375</leafValues></_>
      </weakClassifiers></_>
  </stages>
  <features>
    <_><rect>0 1 4 3</rect></_>
    <_><rect>5 2 2 1</rect></_>
  </features>
</cascade>
</opencv_storage>
"""

OLD = """<?xml version="1.0"?>
<opencv_storage>
<thing type_id="opencv-haar-classifier">
  <size>12 10</size>
  <stages>
    <_>
      <trees>
        <_>
          <_><feature><rects><_>0 0 12 8 -1.</_><_>0 4 12 4 2.</_></rects><tilted>0</tilted></feature>
            <threshold>1.5e-002</threshold><left_node>1</left_node><right_val>-0.75</right_val></_>
          <_><feature><rects><_>5 1 4 4 -1.</_><_>5 1 2 4 2.</_></rects><tilted>1</tilted></feature>
            <threshold>-0.02</threshold><left_val>0.5</left_val><right_val>0.375</right_val></_></_>
      </trees>
      <stage_threshold>-0.25</stage_threshold><parent>-1</parent><next>-1</next></_>
    <_>
      <trees>
        <_>
          <_><feature><rects><_>2 2 8 6 -1.</_><_>2 2 4 3 2.</_><_>6 5 4 3 2.</_></rects><tilted>0</tilted></feature>
            <threshold>0.01</threshold><left_val>0.9</left_val><right_val>-0.6</right_val></_></_>
      </trees>
      <stage_threshold>0.1</stage_threshold><parent>0</parent><next>-1</next></_>
  </stages>
</thing>
</opencv_storage>
"""


def replace_in_sample(text, old, new):
    """Return the bytes of `text` with `old`, which must occur, replaced by `new`."""
    assert old in text
    return text.replace(old, new).encode()


def assert_same_cascade(model, other):
    for field in fields(model):
        if field.name not in ("name", "header_comment"):
            np.testing.assert_array_equal(getattr(model, field.name), getattr(other, field.name), field.name)


def scan_with_opencv(path, grey=None):
    """Return OpenCV's ungrouped hits as sorted rows of x, y, width, height and weight; assert that there are some."""
    grey = np.random.default_rng(0).integers(0, 256, (48, 64), np.uint8) if grey is None else grey
    boxes, _, weights = cv2.CascadeClassifier(str(path)).detectMultiScale3(grey, 1.3, 0, outputRejectLevels=True)
    assert len(boxes)
    return np.column_stack([boxes, weights])[np.lexsort(boxes.T)]
