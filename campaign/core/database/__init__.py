"""Django's PostgreSQL backend, with a pool that neither waits out an outage nor lags after one."""
