package tern.options;

/** How to choose between a branch and a select where both are possible. The forced forms serve to measure the model. */
public enum SelectPolicy {
    AUTO,
    BRANCH,
    SELECT
}
