#!/bin/sh
# Puts MkDocs and Quarto in the folder named. Quarto comes from conda-forge, through micromamba.
set -eu
mkdir -p "$1" && cd "$1"
test -d quarto || micromamba create -y -q -p "$PWD/quarto" -c conda-forge quarto=1.9
test -d python || python3 -m venv python
python/bin/pip install --quiet mkdocs-material markdown-exec mkdocs-exporter \
  matplotlib ipykernel nbclient pyyaml
cat > quarto.sh <<END
export CONDA_PREFIX="$PWD/quarto" QUARTO_PYTHON="$PWD/python/bin/python"
for each in "$PWD"/quarto/etc/conda/activate.d/*.sh; do . "\$each"; done
exec "$PWD/quarto/bin/quarto" "\$@"
END
