#include "checks/agent.h"

#include "checks/advice.h"

void check_agent(monocfg *config, const checker *check) {
    (void)config;
    (void)check;
}
