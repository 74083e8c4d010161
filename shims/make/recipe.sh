# shellcheck shell=sh
# hook.mk has Make start each recipe as: SHELL recipe.sh SHELL FLAGS RECIPE
exec "$NVCC_COMPAT_PROGRAM" run --recipe "$@"
