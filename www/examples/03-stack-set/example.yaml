title: One override in a stack set
topic: CloudFormation
blurb: The template inside a stack set is judged for each region, with that region's overrides.
try: Raise the override for us-east-1 to 90, or the policy's minimum to 400.
expect:
  - pass logs-kept AuditLog
  - fail logs-kept AuditLog
