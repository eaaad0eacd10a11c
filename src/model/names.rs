//! Where a resource's name is in an ARN, a URI or a path.

/// The types whose names are paths themselves, so that `prod/db` is not `db`, and what else than a colon may come
/// before such a name.
const NAMED_BY_PATH: &[(&str, &[&str])] = &[
    ("AWS::SecretsManager::Secret aws_secretsmanager_secret aws:secretsmanager/secret:Secret", &[]),
    ("AWS::Logs::LogGroup aws_cloudwatch_log_group aws:cloudwatch/logGroup:LogGroup", &[]),
    ("AWS::SSM::Parameter aws_ssm_parameter aws:ssm/parameter:Parameter", &[":parameter/", ":parameter"]),
    ("AWS::ECR::Repository aws_ecr_repository aws:ecr/repository:Repository", &[":repository/", ".amazonaws.com/"]),
];

fn openings(type_name: &str) -> Option<&'static [&'static str]> {
    NAMED_BY_PATH.iter().find(|(types, _)| types.split(' ').any(|name| name == type_name)).map(|(_, it)| *it)
}

/// The end of a resource's own id, which references to it share.
pub fn end_of_id<'t>(id: &'t str, type_name: &str) -> &'t str {
    let separators: &[char] = if openings(type_name).is_some() { &[':'] } else { &['/', ':'] };
    id.rsplit(separators).next().unwrap_or(id)
}

/// The ends of a reference that may be the name of a resource of this type.
pub fn name_ends<'t>(text: &'t str, type_name: &str) -> Vec<&'t str> {
    let mut splits = vec![text.rsplit_once(':')];
    match openings(type_name) {
        Some(openings) => splits.extend(openings.iter().map(|opening| text.split_once(opening))),
        None => splits.push(text.rsplit_once(['/', ':'])),
    }
    splits.into_iter().flatten().map(|(_, end)| end).collect()
}
