"""hmmlearn through its public calls. `mode` is its `implementation`: "scaling" or "log"."""

from hmmlearn import hmm


def build(problem, mode):
    options = dict(n_components=len(problem.start), implementation=mode, init_params="", n_iter=1)
    if problem.family == "categorical":
        model = hmm.CategoricalHMM(n_features=problem.emissions.shape[1], **options)
        model.emissionprob_ = problem.emissions
    elif problem.family == "poisson":
        model = hmm.PoissonHMM(**options)
        model.lambdas_ = problem.emissions[:, None]
    else:
        model = hmm.GaussianHMM(**options)
        model.n_features = 1
        model.means_ = problem.emissions[0][:, None]
        model.covars_ = problem.emissions[1][:, None] ** 2
    model.startprob_ = problem.start
    model.transmat_ = problem.transitions
    return model


def prepare(problem, mode, call, length):
    """A function that makes the call once; `fit` changes the model, so each gets its own."""
    model = build(problem, mode)
    observations = problem.observations[:length, None]

    def posterior():
        log_likelihood, gamma = model.score_samples(observations)
        return [log_likelihood, *gamma[length // 2]]

    def fit():
        model.fit(observations)
        return [model.monitor_.history[0], *model.transmat_[0]]

    return {
        "logLikelihood": lambda: [model.score(observations)],
        "viterbi": lambda: [model.decode(observations)[0]],
        "posterior": posterior,
        "fit": fit,
        "simulate": lambda: [len(model.sample(length, random_state=1)[0])],
    }[call]
