export const STATUS_FIELD = "properties.VersioningConfiguration.Status";

/** A definition that objects to the buckets that meet `condition`. */
export function bucketPolicy(condition, { effect = "deny", parameters } = {}) {
  const policyRule = { if: { allOf: [{ field: "type", equals: "AWS::S3::Bucket" }, condition] }, then: { effect } };
  return { name: "versioning", properties: { displayName: "Buckets keep versions", parameters, policyRule } };
}

export const versioningPolicy = bucketPolicy({ field: STATUS_FIELD, notEquals: "Enabled" });

/** A template with one bucket, whose versioning status is on line 6. */
export function bucketTemplate(status) {
  return `Resources:
  Logs:
    Type: AWS::S3::Bucket
    Properties:
      VersioningConfiguration:
        Status: ${status}
`;
}

export const passingTemplate = bucketTemplate("Enabled");
export const failingTemplate = bucketTemplate("Suspended");

export const parameterisedTemplate = `${bucketTemplate("!Ref Status")}Parameters:
  Status:
    Type: String
    Default: Enabled
    AllowedValues: [Enabled, Suspended]
`;
