"""Lipovetsky's objective (8), minimised over multinomial shares by Newton's method.

The paper says that sizes and centres are multinomial shares of their totals, and that it fits
them by Newton's method. The formulas here are our reconstruction of that.
"""

import numpy as np
from scipy.optimize import minimize

from ...numerics import Array


def softmax(x: Array) -> Array:
    """Positive shares that add up to 1 down each column (for complex x too, unlike scipy's)."""
    e = np.exp(x - x.real.max(axis=0))
    return e / e.sum(axis=0)


def newton_fit(covariance: Array, shares: Array, gaps: Array) -> tuple[Array, Array]:
    """From starting shares Nq/N, shape (k,), and gaps m^q − M, shape (k, n), to fitted ones.

    Cluster q gets the share softmax(α)[q] of the count and softmax(β)[q, j] of feature j's total,
    so (2) and (4) hold whatever α and β are.
    """
    unit = np.sqrt(np.trace(covariance))
    target, gaps = covariance / unit**2, gaps - shares @ gaps
    gaps = gaps / np.abs(gaps).max()
    between = (shares * gaps.T) @ gaps
    gaps *= np.sqrt(np.vdot(target, between) / np.vdot(between, between))  # the best common scale
    # Only a positive total can be shared out. Objective (8) does not see where the origin is,
    # so we put it far below the data, and every translate of them gets the same fit.
    mean = 10 * max(1, np.abs(gaps).max())

    def split(x: Array) -> tuple[Array, Array, Array]:
        # Writing β = α + γ/mean lets a size change without throwing its centre about.
        alpha, gamma = np.hsplit(x.reshape(len(shares), -1), [1])
        of_count, of_total = softmax(alpha), softmax(alpha + gamma / mean)
        return of_count, of_total, mean * (of_total / of_count - 1)

    def objective(x: Array) -> float:
        p, _, d = split(x)
        return np.sum((target - (p * d).T @ d) ** 2)

    def gradient(x: Array) -> Array:
        p, t, d = split(x)
        pull = d @ (target - (p * d).T @ d)
        by_p = 2 * np.sum(pull * (d + 2 * mean), axis=1, keepdims=True)
        by_alpha, by_beta = _through_softmax(p, by_p), _through_softmax(t, -4 * mean * pull)
        return np.column_stack([by_alpha[:, 0] + by_beta.sum(axis=1), by_beta / mean]).ravel()

    start = np.column_stack([np.log(shares), mean * np.log1p(gaps / mean)]).ravel()
    limits = {"gtol": 1e-12, "maxiter": 200, "initial_trust_radius": 0.1, "max_trust_radius": 1}
    # "cs" takes second derivatives from the gradient by a complex step, exact to rounding.
    best = minimize(objective, start, jac=gradient, hess="cs", method="trust-ncg", options=limits)
    p, _, d = split(best.x)
    return p[:, 0], d * unit


def _through_softmax(shares: Array, slope: Array) -> Array:
    """The chain rule: from the slope by the shares to the slope by their parameters."""
    return shares * (slope - np.sum(shares * slope, axis=0))
