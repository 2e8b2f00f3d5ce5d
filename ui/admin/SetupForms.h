#pragma once

#include "settings/SetupForms.h"
