# The site's settings are in nbs/: nbdev renders copies of that folder, from which nothing above it can be reached.
metadata-files: [nbs/_quarto.yml]
