//! The kinds of problem in an expression.

bylaw_model::codes! {
    INVALID_EXPRESSION = "invalid-expression", "Text in square brackets is an expression. Correct it, or start the text with `[[` if the brackets are meant literally.";
    UNKNOWN_FUNCTION = "unknown-function", "Check the function's spelling. Some functions exist only in policy rules, and some only in ARM templates.";
    WRONG_ARGUMENT_COUNT = "wrong-argument-count", "Give the function as many arguments as the message asks for.";
}
