"""Times each job in ridgewalk and then in its peer. An argument selects jobs by name."""
import inspect
import itertools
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
ALPHAS = np.logspace(-3, 4, 100)
random = np.random.default_rng(1)


def median_time(job):
    """The median of at least three runs, and of as many as fit in a second, after one to warm up."""
    job()
    times, end = [], time.perf_counter() + 1
    while len(times) < 3 or time.perf_counter() < end:
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def go(package, benchmark, tags):
    pattern = "/".join(f"^{part}$" for part in ("Benchmark" + benchmark).split("/"))
    command = ["go", "test", "-tags", tags, "-run", "^$", "-bench", pattern, "-benchtime", "0.3s", "-count", "3", package]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return statistics.median(float(ns) for ns in re.findall(r"([\d.]+) ns/op", output)) / 1e9


def process(*command):
    return median_time(lambda: subprocess.run(command, capture_output=True, check=True))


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


def correlated(kind, n, p):
    """The kinds of ridge/correlated_test.go."""
    def summed_twice(*shape):
        return random.standard_normal(shape).cumsum(-1).cumsum(-1)

    x = {
        "spectra": lambda: summed_twice(n, p),
        "lags": lambda: np.lib.stride_tricks.sliding_window_view(summed_twice(n + p - 1), p),
        "powers": lambda: random.random((n, 1)) ** np.arange(1, p + 1),
        "levels": lambda: np.eye(p)[random.integers(p, size=n)],
        "independent": lambda: random.standard_normal((n, p)),
    }[kind]()
    x = np.ascontiguousarray((x - x.mean(0)) / x.std(0))
    return x, x @ (np.arange(p) % 3 - 1.0) + 3 + random.standard_normal(n)


def numpy_folds(x, y, alphas):
    """Ten folds, with one eigendecomposition each of the smaller matrix of products."""
    errors = np.zeros(len(alphas))
    for fold in range(10):
        out = np.arange(len(y)) % 10 == fold
        z, t = x[~out], y[~out]
        x_mean, y_mean = z.mean(0), t.mean()
        z -= x_mean
        t -= y_mean
        if len(z) > z.shape[1]:
            values, v = np.linalg.eigh(z.T @ z)
            predicted = (x[out] - x_mean) @ (v @ ((v.T @ (z.T @ t))[:, None] / (values[:, None] + alphas)))
        else:
            values, u = np.linalg.eigh(z @ z.T)
            predicted = ((x[out] - x_mean) @ z.T @ u) @ ((u.T @ t)[:, None] / (values[:, None] + alphas))
        errors += (((y[out] - y_mean)[:, None] - predicted) ** 2).sum(0)
    return errors / len(y)


def wide_with_timestamp():
    x, y = problem(300, 6000)
    x[:, 1] = 1.7e12 + 1e9 * x[:, 1]
    warnings.simplefilter("ignore")  # that the matrix is singular
    return median_time(lambda: Ridge(1).fit(x, y))


def saved(name, make):
    """Returns the path of a CSV file, which is made from make's features and targets once."""
    path = f"{PEERS}/{name}.csv"
    if not os.path.exists(path):
        x, y = make()
        names = ",".join([f"x{j}" for j in range(x.shape[1])] + ["y"])
        np.savetxt(path, np.column_stack([8 * x, y]), fmt="%.4f", delimiter=",", header=names, comments="")
    return path


def table_file():
    return saved("table", lambda: problem(500_000, 20))


def category_file():
    """100,000 rows of five numbers and a category of 1,000 levels, some of them rare."""
    path = f"{PEERS}/category.csv"
    if not os.path.exists(path):
        x, y = problem(100_000, 5)
        level = (1000 * random.random(len(y)) ** 2).astype(int)
        table = polars.DataFrame(8 * x).with_columns(group=polars.Series([f"g{k}" for k in level]), y=y + level % 7)
        table.write_csv(path, float_precision=4)
    return path


def table_of(name, make):
    """Like saved, for a make that returns the columns by name."""
    path = f"{PEERS}/{name}.csv"
    if not os.path.exists(path):
        polars.DataFrame(make()).write_csv(path)
    return path


def near_copy(n, levels):
    """Three categories with many rare levels, a count, and a total that is almost a multiple of it."""
    columns = {f"group{k}": [f"g{int(level)}" for level in most * random.random(n) ** 2] for k, most in enumerate(levels)}
    likes = random.integers(10_000, size=n)
    return columns | {"likes": likes, "total": 100 * likes + (random.random(n) < 0.01), "y": likes / 5000 + random.standard_normal(n)}


def beside(n, p, extra):
    """Independent columns, beside those that extra makes."""
    x, y = problem(n, p)
    return {f"x{j}": x[:, j].round(3) for j in range(p)} | extra(n) | {"y": y.round(4)}


def with_tax(n):
    price = random.uniform(1e4, 9e5, n).round(2)
    return {"price": price, "taxed": (1.19 * price).round(2)}


def with_timestamp(n):
    return {"time": 1_700_000_000 + random.integers(30_000_000, size=n)}


def far_from_zero(low, high, decimals):
    """A column whose powers are nearly dependent, and an ordinary one."""
    far, other = random.uniform(low, high, 60_000).round(decimals), random.standard_normal(60_000).round(3)
    wave = np.sin(7 * (far - low) / (high - low))
    return {"far": far, "other": other, "y": (wave + other + random.standard_normal(len(far))).round(4)}


def sweep():
    """Yields a name, a file and its flags, for each degree of three such columns."""
    for name, *span in ("years from 1985", 1985, 2020, 0), ("years from 1950", 1950, 2024, 0), ("kelvins", 290, 300, 2):
        for degree in range(2, 13):
            file = lambda: table_of(name, lambda: far_from_zero(*span))
            yield f"60,000 {name}, `-degree {degree}`", file, ["-degree", str(degree)]


def their_choice_of_alpha(path, flags):
    """NumPy's ten folds, which on tall files are many times quicker than RidgeCV, and one fit."""
    degree = int(flags[-1]) if "-degree" in flags else 1
    return sys.executable, "-c", f"""
import numpy as np, polars
{inspect.getsource(numpy_folds)}
table = polars.read_csv({path!r})
x, y = table.drop("y").to_dummies(polars.selectors.string()).to_numpy(order="c").astype(float, copy=False), table["y"].to_numpy()
x = x if {degree} == 1 else np.vander(x.ravel(), {degree} + 1, increasing=True)[:, 1:].reshape(len(x), -1)
x = x - x.mean(0)
if {"-no-scale" not in flags}:
    x /= x.std(0)
alphas = np.logspace(-3, 4, 100)
alpha, is_tall = alphas[numpy_folds(x, y, alphas).argmin()], len(x) > x.shape[1]
penalized = (x.T @ x if is_tall else x @ x.T) + alpha * np.eye(min(x.shape))
print(np.linalg.solve(penalized, x.T @ y) if is_tall else x.T @ np.linalg.solve(penalized, y - y.mean()))"""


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

    kinds = ("spectra", 370, 1700), ("lags", 6000, 250), ("powers", 90_000, 11), ("levels", 9000, 280), ("independent", 1500, 700)
    for kind, n, p in kinds:
        x, y = correlated(kind, n, p)
        for job, benchmark, peer, their_job in (
            ("`Fit`", "Fit", "`Ridge`", lambda: Ridge(1).fit(x, y)),
            ("10 folds", "CrossValidate", "NumPy", lambda: numpy_folds(x, y, ALPHAS)),
            ("Leave-one-out", "LeaveOneOut", "`RidgeCV`", lambda: RidgeCV(ALPHAS).fit(x, y)),
        ):
            yield f"{job}, {kind}, {n:,} × {p:,}", ours("./ridge", f"Correlated/{kind}/{benchmark}"), peer, lambda: median_time(their_job)
    for n, p in (354, 13), (1_000_000, 20):
        yield f"`Fit`, {n:,} × {p:,}", ours("./ridge", f"Fit/{n}x{p}"), "`Ridge`", lambda: fitting(Ridge(1), n, p)
    yield "`Fit`, 300 × 6,000 with a timestamp", ours("./ridge", "FitWideWithTimestamp"), "`Ridge`", wide_with_timestamp
    yield "`ridge fit -alpha 1`, a file of 500,000 × 21", lambda build: process(*our_file_fit(build)), "polars and `Ridge`", lambda: process(*their_file_fit())
    for name, file, flags in itertools.chain(sweep(), (
        ("400 × 2,000 spectra", lambda: saved("spectra", lambda: correlated("spectra", 400, 2000)), []),
        ("3,000 × 1,200", lambda: saved("square", lambda: problem(3000, 1200)), []),
        ("100,000 rows with 1,000 levels", category_file, []),
        ("2,000 × 1,100 with a near copy", lambda: table_of("near-copy", lambda: near_copy(2000, (1300, 250, 60))), []),
        ("3,770 × 2,300 with a near copy", lambda: table_of("large-near-copy", lambda: near_copy(3770, (1150, 1000, 400))), []),
        ("1,500 × 700 with a price and its taxed price", lambda: table_of("tax", lambda: beside(1500, 700, with_tax)), []),
        ("400 × 2,000 with a timestamp, `-no-scale`", lambda: table_of("time", lambda: beside(400, 2000, with_timestamp)), ["-no-scale"]),
    )):
        our_time = lambda build: process(f"{PEERS}/{build}/ridge", "fit", file(), "-target", "y", *flags)
        yield f"`ridge fit`, {name}", our_time, "polars and NumPy", lambda: process(*their_choice_of_alpha(file(), flags))


def show(seconds):
    unit, name = next((unit, name) for unit, name in [(1, "s"), (1e-3, "ms"), (1e-6, "µs")] if seconds >= unit)
    return f"{float(f'{seconds / unit:.2g}'):g} {name}"


blas = next(pool for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas")
print(f"scikit-learn {sklearn.__version__}, NumPy {np.__version__}, polars {polars.__version__},",
      f"{blas['internal_api']} {blas['version']} for {blas.get('architecture')} on {blas['num_threads']} threads\n")
print("| Job | ridgewalk | Peer | Its time | Speed-up | Plain Go |\n|---|--:|---|--:|--:|--:|")
for name, our_time, peer, their_time in jobs():
    if all(word in name for word in sys.argv[1:]):
        fast, theirs, plain = our_time("fast"), their_time(), our_time("purego")
        print(f"| {name} | {show(fast)} | {peer} | {show(theirs)} | {float(f'{theirs / fast:.2g}'):g}× | {show(plain)} |", flush=True)
print(f"\nThe file has {os.path.getsize(table_file()) / 1e6:.0f} MB. Peak memory on it:",
      f"{peak_megabytes(*our_file_fit('fast')):.0f} MB, against {peak_megabytes(*their_file_fit()):.0f} MB.")
