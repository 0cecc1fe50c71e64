"""Scale the image or scale the features? Speed, memory and recall of each strategy, beside other detectors."""
