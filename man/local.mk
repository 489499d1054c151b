dist_man_MANS += man/mazewalk.1 man/mazewalk.5 man/mazewalk.7
dist_man_MANS += man/mazewalk-test.1
dist_man_MANS += man/mazewalk-run.1
