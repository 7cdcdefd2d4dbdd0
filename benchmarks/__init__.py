"""Run each as a module, such as `python -m benchmarks.speed`. docs/figures.md has the results."""
