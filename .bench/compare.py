"""Times each job in ridgewalk and then in its peer. An argument selects jobs by name."""
import os
import re
import statistics
import subprocess
import sys
import time
import warnings

import numpy as np
import polars
import sklearn
import threadpoolctl
from sklearn.linear_model import Ridge, RidgeCV

PEERS = os.environ["PEERS"]
ALPHAS = np.logspace(-3, 3, 100)
random = np.random.default_rng(1)


def median_time(job):
    """The median of at least three runs, and of as many as fit in two seconds, after one to warm up."""
    job()
    times, end = [], time.perf_counter() + 2
    while len(times) < 3 or time.perf_counter() < end:
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def go(package, benchmark, tags="", folder="."):
    pattern = "/".join(f"^{part}$" for part in ("Benchmark" + benchmark).split("/"))
    command = ["go", "test", "-tags", tags, "-run", "^$", "-bench", pattern, "-benchtime", "0.5s", "-count", "5", package]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    return statistics.median(float(ns) for ns in re.findall(r"([\d.]+) ns/op", output)) / 1e9


def process(*command):
    return median_time(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True))


def peak_megabytes(*command):
    """Measured from a small process, as a child's peak starts at its parent's size."""
    probe = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL);"
             "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
    return int(subprocess.check_output([sys.executable, "-c", probe, *command])) * 1024 / 1e6


def problem(n, p):
    x = random.standard_normal((n, p))
    return x, x @ (np.arange(p) % 3 - 1.0) + 3 + random.standard_normal(n)


def fitting(model, n, p):
    x, y = problem(n, p)
    return median_time(lambda: model.fit(x, y))


def glmnet(n, p):
    script = f"""suppressMessages(library(glmnet)); x <- matrix(rnorm({n * p}), {n}); y <- x %*% (1:{p} %% 3 - 1) + rnorm({n})
        cat(median(replicate(7, system.time(cv.glmnet(x, y, alpha = 0, nfolds = 10))[3])))"""
    return float(subprocess.check_output([f"{PEERS}/py/bin/Rscript", "-e", script]))


def wide_with_timestamp():
    x, y = problem(300, 6000)
    x[:, 1] = 1.7e12 + 1e9 * x[:, 1]
    warnings.simplefilter("ignore")  # that the matrix is singular
    return median_time(lambda: Ridge(1).fit(x, y))


def product(n):
    a = random.standard_normal((n, n))
    b = a.copy()
    return median_time(lambda: a @ b)


def table_file():
    path = f"{PEERS}/table.csv"
    if not os.path.exists(path):
        x, y = problem(500_000, 20)
        names = ",".join([f"x{j}" for j in range(20)] + ["y"])
        np.savetxt(path, np.column_stack([8 * x, y]), fmt="%.4f", delimiter=",", header=names, comments="")
    return path


def our_file_fit(build):
    return f"{PEERS}/{build}/ridge", "fit", table_file(), "-target", "y", "-alpha", "1"


def their_file_fit():
    return sys.executable, "-c", f"""
import polars
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler
table = polars.read_csv({table_file()!r})
print(Ridge(1).fit(StandardScaler(copy=False).fit_transform(table.drop("y").to_numpy()), table["y"].to_numpy()).coef_)"""


def jobs():
    """Yields a name, our time as a function of the build, and the peer's name and time."""
    def ours(package, benchmark):
        return lambda build: go(package, benchmark, "purego" if build == "purego" else "")

    for n, p in (354, 13), (1_000_000, 20), (200_000, 100), (50_000, 500), (500, 10_000):
        yield f"`Fit`, {n:,} × {p:,}", ours("./ridge", f"Fit/{n}x{p}"), "`Ridge`", lambda: fitting(Ridge(1), n, p)
    yield "`Fit`, 300 × 6,000 with a timestamp", ours("./ridge", "FitWideWithTimestamp"), "`Ridge`", wide_with_timestamp
    for n, p in (354, 13), (20_000, 50):
        name, folds = f"10 folds × 100 alphas, {n:,} × {p}", ours("./ridge", f"CrossValidate/{n}x{p}")
        yield name, folds, "`RidgeCV(cv=10)`", lambda: fitting(RidgeCV(ALPHAS, cv=10), n, p)
        yield name, folds, "`cv.glmnet`", lambda: glmnet(n, p)
    yield "Leave-one-out × 100 alphas, 20,000 × 50", ours("./ridge", "LeaveOneOut/20000x50"), "`RidgeCV`", lambda: fitting(RidgeCV(ALPHAS), 20_000, 50)
    for n in 40, 1000:
        yield f"`Mul`, {n} × {n}", ours("./matrix", f"Mul/{n}"), "NumPy", lambda: product(n)
    for n in 14, 200:
        yield f"`Inverse`, {n} × {n}", ours("./matrix", f"Inverse/{n}"), "gonum", lambda: go(".", f"Inverse/{n}", folder=f"{PEERS}/gonum")
    yield "`ridge fit -alpha 1`, a file of 500,000 × 21", lambda build: process(*our_file_fit(build)), "polars and `Ridge`", lambda: process(*their_file_fit())
    yield "`demo`", lambda build: process(f"{PEERS}/{build}/demo"), "`import sklearn.linear_model`", lambda: process(sys.executable, "-c", "import sklearn.linear_model")


def show(seconds):
    unit, name = next((unit, name) for unit, name in [(1, "s"), (1e-3, "ms"), (1e-6, "µs")] if seconds >= unit)
    return f"{seconds / unit:.3g} {name}"


blas = next(pool for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas")
print(f"scikit-learn {sklearn.__version__}, NumPy {np.__version__}, polars {polars.__version__},",
      f"{blas['internal_api']} {blas['version']} for {blas.get('architecture')} on {blas['num_threads']} threads\n")
print("| Job | ridgewalk | Peer | Its time | Speed-up | Plain Go |\n|---|--:|---|--:|--:|--:|")
for name, our_time, peer, their_time in jobs():
    if all(word in name for word in sys.argv[1:]):
        fast, theirs, plain = our_time("fast"), their_time(), our_time("purego")
        print(f"| {name} | {show(fast)} | {peer} | {show(theirs)} | {float(f'{theirs / fast:.3g}'):g}× | {show(plain)} |", flush=True)
print(f"\nThe file has {os.path.getsize(table_file()) / 1e6:.0f} MB. Peak memory on it:",
      f"{peak_megabytes(*our_file_fit('fast')):.0f} MB, against {peak_megabytes(*their_file_fit()):.0f} MB.")
