// usage: node examples/cdktf/app.js [--mended]
const { addBylaw } = require("bylaw/cdktf");
const { App, TerraformResource, TerraformStack } = require("cdktf");

const mended = process.argv.includes("--mended");

/** Stands in for a provider's generated class, to spare the example a large download. */
function resource(scope, id, terraformResourceType, attributes) {
  const created = new TerraformResource(scope, id, { terraformResourceType });
  for (const [name, value] of Object.entries(attributes)) created.addOverride(name, value);
}

const app = new App();
addBylaw(app);

const platform = new TerraformStack(app, "platform");
resource(platform, "readers", "kubernetes_manifest", {
  manifest: {
    apiVersion: "iam.cnrm.cloud.google.com/v1beta1",
    kind: "IAMPartialPolicy",
    metadata: { name: "report-readers", namespace: "shop" },
    spec: {
      resourceRef: { kind: "StorageBucket", name: "reports" },
      bindings: [
        { role: "roles/storage.objectViewer", members: [{ member: mended ? "group:bi@example.com" : "allUsers" }] },
      ],
    },
  },
});
resource(platform, "baseline", "aws_cloudformation_stack_set", {
  name: "baseline",
  parameters: { Acl: mended ? "Private" : "PublicRead" },
  template_body: JSON.stringify({
    Parameters: { Acl: { Type: "String", Default: "Private" } },
    Resources: { Logs: { Type: "AWS::S3::Bucket", Properties: { AccessControl: { Ref: "Acl" } } } },
  }),
});

app.synth();
