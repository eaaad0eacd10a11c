//! The kinds of problem in grants, roles and questions about access.

bylaw_model::codes! {
    INVALID_IAM_POLICY = "invalid-iam-policy", "Correct the policy as the message says. Until then, the access that this part of it gives or denies is unknown.";
    UNNAMED_POLICY_VERSION = "unnamed-policy-version", "Pass the output of `aws iam get-policy` just before that of `aws iam get-policy-version`, or add the policy's `Arn` to the version.";
    INVALID_GROUPS = "invalid-groups", "Write an object that has a key for each group, and under it a list of the group's members as strings.";
    INVALID_ANCESTORS = "invalid-ancestors", "Under `ancestors` in the context, give each resource by a name that only it has, with a list of its parents, nearest first.";
    UNREAD_GRANT = "unread-grant", "Bylaw makes no bindings from this kind of grant, so answers about access leave it out. Review it yourself.";
    UNREAD_CHANGE = "unread-change", "This change may widen access in a way that no binding shows. Review it yourself.";
    UNREAD_REMOVAL = "unread-removal", "No binding shows what this denied, if anything. Check that removing it does not widen access.";
}
