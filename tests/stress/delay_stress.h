#ifndef TESTS_DELAY_STRESS_H
#define TESTS_DELAY_STRESS_H

// Prints its own totals, and aborts at the first fault.
void stress_delay_scheduler(void);

#endif
