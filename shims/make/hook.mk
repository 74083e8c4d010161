# Reaches makefiles that start nvcc by a path, whatever their variables are called. GNU Make reads this text from
# the environment before any makefile. It expands GPATH after the last one, so our .SHELLFLAGS build on theirs.

nvcc_compat.reads_files := $(if $(filter 3.% 4.0 4.1,$(MAKE_VERSION)),,yes)
nvcc_compat.text = $(foreach v,$(filter-out nvcc_compat.% NVCC_COMPAT_% CUDACXX,$(.VARIABLES)),$(value $v)) \
  $(if $(nvcc_compat.reads_files),$(foreach f,$(MAKEFILE_LIST),$(if $(wildcard $f/.),,$(file <$f))))
nvcc_compat.names_nvcc = $(filter %nvcc %nvcc",$(nvcc_compat.text))

# Under .ONESHELL, Make before 4.4 does not read the escapes in a path.
nvcc_compat.script := $(value NVCC_COMPAT_MAKE_SCRIPT)
nvcc_compat.is_unusable = $(and $(findstring \,$(nvcc_compat.script)),$(findstring .ONESHELL,$(nvcc_compat.text)))
nvcc_compat.needs_hook = $(if $(nvcc_compat.is_unusable),,$(nvcc_compat.names_nvcc))

define nvcc_compat.hook
nvcc_compat.own_flags := $$(.SHELLFLAGS)
override .SHELLFLAGS = $$(if $$(filter sh bash dash ksh zsh,$$(notdir $$(SHELL))),$$(nvcc_compat.prefix) )$$(nvcc_compat.own_flags)
endef
nvcc_compat.prefix = $(nvcc_compat.script) $(SHELL)

GPATH = $(if $(value nvcc_compat.own_flags),,$(if $(nvcc_compat.needs_hook),$(eval $(nvcc_compat.hook))))
unexport GPATH
