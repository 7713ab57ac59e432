# Builds a Lessonpress course, and publishes its student site, and nothing else, on GitHub Pages.
# Save it as .github/workflows/lessons.yml, in a repository with course.yaml and lessonpress.zip at
# its top.
name: Lessons

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: lessons

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      # Whoever can read a repository can read its lesson files, its logs and its artefacts.
      - name: Check who can read the answers
        id: guard
        env:
          VISIBILITY: ${{ github.event.repository.visibility }}
          PUBLIC_ANSWERS: ${{ vars.PUBLIC_ANSWERS }}
        run: |
          if [ "$VISIBILITY" = private ] || [ "$PUBLIC_ANSWERS" = lessons-and-packs ]; then
            echo "packs=true" >> "$GITHUB_OUTPUT"
          elif [ "$PUBLIC_ANSWERS" = lessons ]; then
            echo "::notice::No staff packs were uploaded, as students could download them."
          else
            echo "::error::This repository is not private, so students may already be able to" \
              "read every answer in its lesson files. Make it private. Or, to accept that, set" \
              "the repository variable PUBLIC_ANSWERS to lessons, or to lessons-and-packs."
            exit 1
          fi

      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      # It comes from your own copy. A package of that name in a public index may be a stranger's.
      - name: Install Lessonpress
        run: python -m pip install ./lessonpress.zip

      - name: Build
        run: lessonpress build . --out "$RUNNER_TEMP/site"

      - name: Hand the staff packs back
        if: steps.guard.outputs.packs == 'true'
        uses: actions/upload-artifact@v7
        with:
          name: staff-packs
          path: ${{ runner.temp }}/site/staff
          retention-days: 14
          if-no-files-found: error

      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site/student

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
