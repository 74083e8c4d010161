#include "../../../../cub_names.h"
