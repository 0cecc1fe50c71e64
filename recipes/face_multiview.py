"""Train the default face model. It needs the extra `train`.

python -m recipes.face_multiview IMAGES PACK data/cascades/face_multiview.npz --checkpoints DIRECTORY

A grey model is trained first. It supplies the proposer, and the initial weights of the largest colour network.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import torch

from cascade import MultiviewModel, load_model
from cascade.training import MultiviewRecipe, train_multiview
from recipes.face_images import FaceImage, is_portrait, make_crop_mosaics, read_face_images
from recipes.face_networks.dataset import load_training_set
from recipes.face_networks.schedule import NETWORKS, train_networks
from recipes.face_stages import assemble_model, calibrate_on_images

GREY_RECIPE = MultiviewRecipe(
    steps=30_000,
    window=(10, 13),
    sizes=(20, 0),
    brightness=(0.03, 0.5),
    relit_share=0.2,
    proposal_rate=0.004,
    leniency=23,
    screening_rate=0.066,
    false_alarms=1 / 80,
)


def load_or_train_grey_model(
    training: list[FaceImage], validation: list[FaceImage], options: argparse.Namespace
) -> MultiviewModel:
    path = options.checkpoints / "grey.npz"
    if not path.exists():
        model, _ = train_multiview(
            [*(image.to_photograph() for image in training), *make_crop_mosaics(options.pack)],
            "face",
            replace(GREY_RECIPE, steps=round(GREY_RECIPE.steps * options.length)),
            held_out=[image.to_photograph() for image in validation],
            checkpoint=options.checkpoints / "grey.checkpoint",
            progress=lambda progress: print(progress, flush=True),
        )
        model.save(path)
    return load_model(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("images", type=Path, help="laid out as recipes/face_images.py says")
    parser.add_argument("pack", type=Path, help="laid out as recipes/face_pack.py says")
    parser.add_argument("output", type=Path)
    parser.add_argument("--checkpoints", type=Path, required=True, help="a directory for each finished network")
    parser.add_argument("--length", type=float, default=1, help="multiplies every number of training steps")
    options = parser.parse_args()
    options.checkpoints.mkdir(parents=True, exist_ok=True)
    training = read_face_images(options.images, "train")
    # The portraits of the val split are reserved for the model's card.
    validation = [image for image in read_face_images(options.images, "val") if not is_portrait(image.metadata)]
    grey_model = load_or_train_grey_model(training, validation, options)
    torch.set_num_threads(1)
    recipes = [recipe._replace(step_count=round(recipe.step_count * options.length)) for recipe in NETWORKS]
    training_set = load_training_set(training, grey_model)
    trained = list(train_networks(recipes, *training_set, grey_model.networks[-1].layers, options.checkpoints))
    calibrate_on_images(assemble_model(grey_model, trained), validation).save(options.output)


if __name__ == "__main__":
    main()
