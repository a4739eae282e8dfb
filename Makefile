PYTHON ?= python3
BIN := .venv/bin
GQA ?= data/gqa
UV := .uv/bin/uv

.PHONY: demo test lint browser upgrade gpu-check notebooks weights photo-weights

demo: .venv/installed
	$(BIN)/sgqa tour

test: .venv/installed browser lint
	$(BIN)/pytest --numprocesses 2 --dist loadfile

# Installs Debian's Chromium if no browser is on PATH. Without root or apt-get, the browser tests are skipped.
browser:
	@command -v chromium || command -v chromium-browser || command -v google-chrome || \
	if [ "$$(id -u)" = 0 ] && command -v apt-get; then apt-get update && apt-get install --yes --no-install-recommends chromium; fi

# Locks the latest release of every dependency.
upgrade: $(UV)
	$(UV) pip compile setup.cfg --extra dev --universal --upgrade --python-version $$(cat .python-version) \
		--no-annotate --custom-compile-command 'make upgrade' --quiet --output-file requirements.lock

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Runs the GPU tests, measures training on the GQA directory $(GQA), and writes runs/gpu-report.md.
gpu-check: .venv/installed
	$(BIN)/python -m benchmarks.gpu $(GQA)

# Stores the notebooks' outputs. The third downloads the photo models.
notebooks: .venv/installed
	$(BIN)/jupyter-execute --inplace notebooks/*.ipynb

# Rebuilds the shipped model from the GQA folder $(GQA). docs/model-card.md says what the released one was trained on.
QUESTIONS ?= train
weights: .venv/installed
	$(BIN)/sgqa fit --config reader.yaml --data.root $(GQA)
	cp runs/reader/reader.pt sgqa/weights/
	$(BIN)/sgqa fit --config hybrid.yaml --data.root $(GQA) --data.train_questions '$(QUESTIONS)'
	$(BIN)/sgqa shrink runs/hybrid/best.ckpt --output sgqa/weights/hybrid.ckpt

# Likewise the generator, and the model for photos. $(HELD_OUT) has questions on training photos that
# $(QUESTIONS) and $(GRAPHS) leave out.
GRAPHS ?= train_sceneGraphs.json
HELD_OUT ?= held_out.json
RUN = $(BIN)/sgqa fit --data.root $(GQA)
runs/generator%/best.ckpt: .venv/installed
	$(RUN) --config region_detector.yaml $(FOLD) --trainer.default_root_dir runs/objects$*
	$(RUN) --config region_motifs.yaml $(FOLD) --trainer.default_root_dir $(@D) --warm_start.checkpoint runs/objects$*/best.ckpt
runs/generator1/best.ckpt runs/generator2/best.ckpt runs/generator3/best.ckpt: FOLD = --data.fold '[$*,3]'
photo-weights: $(foreach fold,0 1 2 3,runs/generator$(fold)/best.ckpt)
	$(BIN)/sgqa graphs $(GQA)/images --motifs $< --folds $(wordlist 2,4,$^) --output runs/generated.json
	$(RUN) --config hybrid_photos.yaml --data.generated_graphs runs/generated.json --data.train_questions '$(QUESTIONS)' \
		--data.train_graphs $(GRAPHS) --data.val_questions testdev
	$(RUN) --config blip_fusion.yaml --data.generated_graphs runs/generated.json --data.train_questions $(HELD_OUT) \
		--data.val_questions testdev --warm_start.checkpoint runs/hybrid_photos/best.ckpt
	$(BIN)/sgqa shrink $< --output sgqa/weights/generator.ckpt
	$(BIN)/sgqa shrink runs/blip_fusion/last.ckpt --output sgqa/weights/fusion.ckpt

# uv finds or downloads the interpreter in .python-version. PYTHON can be any version: it only installs uv, and runs
# outside this directory because pyenv refuses to start where .python-version names a version that it lacks.
$(UV):
	cd / && $(PYTHON) -m venv '$(CURDIR)/.uv'
	.uv/bin/python -m pip install --quiet --constraint requirements.lock uv

.venv/installed: setup.cfg requirements.lock .python-version | $(UV)
	$(UV) venv --clear .venv
	$(UV) pip sync --python .venv --compile-bytecode requirements.lock
	$(UV) pip install --python .venv --no-build-isolation --constraint requirements.lock --editable '.[dev]'
	touch $@
