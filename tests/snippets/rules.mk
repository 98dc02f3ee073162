.PHONY: test-snippets lint-snippets

test-jdk: test-snippets

test-snippets: ## Compile and run the Java that is typed in the book
	$(Q)sh tests/snippets/run.sh $(BUILD)/snippets book/en/*.md

lint: lint-snippets

lint-snippets:
	$(Q)checkstyle -c tests/jdk/checkstyle.xml tests/snippets/*.java
