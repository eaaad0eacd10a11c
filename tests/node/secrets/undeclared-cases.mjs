// Documents with a canary that nothing declares to be secret, and with values that only stand near secrets.

export const CANARY = "Kanarie4vogel";
const C = CANARY;

/** Properties that hold a secret, in any format. */
export const SECRET_PROPERTIES = [
  ...[
    "MasterUserPassword",
    "administratorLoginPassword",
    "adminPasswordOrKey",
    "PGPASSWORD",
    "DB_PASSWORD_READER",
    "db_pass",
    "DB_PW",
    "STRIPE_KEY",
    "SECRET_FOR_DB",
    "EncryptionKey",
    "auth_string",
    "client_secret",
    "SecretString",
    "AuthToken",
    "GITHUB_TOKEN_PROD",
    "x-api-key",
    "primary_access_key",
    "private_key_pem",
    "PreSharedKey",
    "password_wo",
    "Authorization",
    "GITHUB_PAT",
    "DB_CREDS",
    "rootpw",
    "RABBITMQ_ERLANG_COOKIE",
  ].map((key) => ({ [key]: C })),
  { Passwords: [C] },
  { TOKEN_GITHUB: C + C },
  { args: ["--requirepass", C] },
  { protectedSettings: { commandToExecute: C } },
  { STORAGE_KEY: `${C}${C}==` },
  { env: [{ name: "DB_PASSWORD", value: C }] },
  { OptionSettings: [{ Namespace: "aws:rds:dbinstance", OptionName: "DBPassword", Value: C }] },
  { secrets: [{ name: "registry", value: C }] },
  { Type: "SecureString", Value: C },
  { args: ["--password", C] },
  ...[
    `Server=db;User ID=app;Password=${C};Encrypt=true`,
    `DefaultEndpointsProtocol=https;AccountName=a;AccountKey=${C}==`,
    `postgres://app:${C}@db:5432/app`,
    `https://a.blob.core.windows.net/b?sv=1&sig=${C}`,
    `#!/bin/sh\nexport API_TOKEN="${C}"\nrun\n`,
    `mongodb://app:a/${C}@db/app`,
    `app:${C}@tcp(db:3306)/app`,
    `DSN=app:a@b/${C}@unix(/run/db.sock)/app`,
    `app:${C}@/app`,
    `app:${C}@db.example.com:5432`,
    `jdbc:oracle:thin:app/${C}@db:1521:app`,
    `sqlplus app/${C}@db`,
    `Server = db; Password = ${C}; Encrypt = true`,
    `password\t= ${C}\n`,
    `echo "root:${C}" | chpasswd`,
    `echo -n ${C} | docker login -u app --password-stdin`,
    `cd /app && docker login -u app -p ${C} registry`,
    `/usr/bin/sshpass -p '${C}' ssh db`,
    `#cloud-config\nchpasswd:\n  list: |\n    app:other1\n    root:${C}\n`,
    `user:app,password:${C}`,
    `net user app ${C} /add`,
    `htpasswd -bc users app ${C}`,
    `ConvertTo-SecureString "${C}" -AsPlainText -Force`,
    `aws configure set aws_secret_access_key ${C}`,
    `port 6379\nrequirepass ${C}\n`,
    `curl -H "Authorization: token ${C}"`,
    `curl -H "X-Api-Key:${C}"`,
    `'password' => '${C}',`,
    `define('DB_PASSWORD', '${C}');`,
    `<add key="DbPassword" value="${C}"/>`,
    `mysql -u root -p${C} app`,
    `run --password ${C} --verbose`,
    `curl -u admin:${C} https://example.com`,
    `curl -H "Authorization: Bearer ${C}"`,
    `CREATE USER app IDENTIFIED BY '${C}';`,
    `[db]\npassword = ${C}\n`,
    `<password>${C}</password>`,
    `{"user":"app","password":"${C}"}`,
    `[{"environment":[{"value":"${C}","name":"DB_PASSWORD"}]}]`,
    `kind: Secret\nstringData:\n  a: ${C}\n`,
    `-----BEGIN RSA PRIVATE KEY-----\n${C}\n-----END RSA PRIVATE KEY-----\n`,
    `ghp_${C}${"a".repeat(23)}`,
    `eyJhbGciOiJub25lIn0.eyJhIjoxfQ.${C}`,
    `https://hooks.slack.com/services/T0/B0/${C}`,
    btoa(`PASSWORD=${C}`),
  ].map((text) => ({ setting: text })),
];

export const PUBLIC_PROPERTIES = {
  SecretName: "prod/db",
  KmsKeyId: "1234abcd-12ab-34cd-56ef-1234567890ab",
  KeyName: "deploy",
  PartitionKey: "customer",
  PRIMARY_KEY: "itemId",
  S3Key: "0123456789abcdef0123456789abcdef",
  PasswordLength: 3200,
  RequirePassword: "always",
  ManageMasterUserPassword: true,
  HttpTokens: "required",
  MaxTokens: 4096,
  Secret: "arn:aws:secretsmanager:eu-west-1:123456789012:secret:db-AbCdEf",
  PASSWORD_FILE: "db.txt",
  bypass: "AzureServices",
  permissions: { secrets: ["get", "list"], keys: ["get"] },
  secretKeyRef: { name: "db", key: "password" },
  Description: "The admin password: choose a long one",
  Url: "https://example.com:8443/a@b",
  Member: "serviceAccount:app@shop.iam.gserviceaccount.com",
  Image: "registry.example.com/app:1.2@sha256:0123",
  Objects: "arn:aws:s3:::mail/ann@example.com/*",
  Script: "mkdir -p /app && docker login -p $REGISTRY_PASSWORD && docker run -p 8080:80 app",
  TOKEN_TABLE: "sessions",
  Code: "token = event['token']\nlogin(password=password)\n",
};

const ARM_SCHEMA = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#";
export const stack = (Properties, more) => ({ ...more, Resources: { R: { Type: "AWS::SNS::Topic", Properties } } });
export const arm = (properties, more) => ({
  $schema: ARM_SCHEMA,
  ...more,
  resources: [{ type: "A.B/c", name: "r", location: "westeurope", properties }],
});
export const terraform = (body, more) => ({ ...more, resource: { aws_sns_topic: { r: body } } });
const instance = { mode: "managed", type: "aws_sns_topic", name: "r" };

/** Each makes a document with one resource that has some properties. */
export const FORMATS = {
  cloudformation: stack,
  arm,
  terraform,
  plan: (after) => ({
    format_version: "1.2",
    terraform_version: "1.11.4",
    resource_changes: [{ ...instance, address: "aws_sns_topic.r", change: { actions: ["create"], after } }],
  }),
  state: (attributes) => ({
    version: 4,
    terraform_version: "1.11.4",
    lineage: "a",
    resources: [{ ...instance, instances: [{ attributes }] }],
  }),
  pulumi: (inputs) => ({
    version: 3,
    deployment: {
      resources: [
        { urn: "urn:pulumi:a::b::aws:sns/topic:Topic::r", type: "aws:sns/topic:Topic", custom: true, inputs },
      ],
    },
  }),
  kubernetes: (spec) => ({ apiVersion: "v1", kind: "Pod", metadata: { name: "r" }, spec }),
};

const parameter = (name) => ({ Parameters: { [name]: { Type: "String", Default: C }, Env: { Type: "String" } } });
const open = { Conditions: { Open: { "Fn::Equals": [{ Ref: "Env" }, "a"] } } };
const yamlStack = (line) => `Resources:\n  R:\n    Type: AWS::SNS::Topic\n    Properties:\n      ${line}\n`;

/** Secrets that reach their key from elsewhere, or that YAML takes for something else. */
export const ROUTES = [
  stack({ UserData: { "Fn::Base64": { "Fn::Sub": "run ${DbPassword}" } } }, parameter("DbPassword")),
  stack({ Password: { Ref: "Word" }, Note: { "Fn::Sub": "is-${Word}" } }, parameter("Word")),
  stack({ Password: { "Fn::If": ["Open", { Ref: "Word" }, `${C}b`] } }, { ...parameter("Word"), ...open }),
  stack({ Url: { "Fn::Sub": "mysql://app:${Word}@${AWS::Region}/a" } }, parameter("Word")),
  stack({ Url: { "Fn::Sub": "app:${Word}@tcp(${AWS::Region}:3306)/a" } }, parameter("Word")),
  stack({ Url: { "Fn::Join": ["", ["mysql://app:", { Ref: "Word" }, "@db/a"]] } }, parameter("Word")),
  stack({ Password: { "Fn::FindInMap": ["Map", "a", "b"] } }, { Mappings: { Map: { a: { b: C } } } }),
  arm(
    { password: "[variables('word')]" },
    { parameters: { given: { type: "string", defaultValue: C } }, variables: { word: "[parameters('given')]" } },
  ),
  arm({ password: "[variables('login').second]" }, { variables: { login: { second: C } } }),
  arm({ password: `[concat('${C}', 'b')]` }),
  arm({ password: `[${C}]` }),
  arm(
    { setting: `[format('Server={0};Password={1}', parameters('host'), '${C}')]` },
    { parameters: { host: { type: "string" } } },
  ),
  arm({ setting: `[concat('Server=db;Password=', '${C}')]` }),
  {
    $schema: ARM_SCHEMA,
    resources: [{ type: "Microsoft.KeyVault/vaults/secrets", name: "a/b", properties: { value: C } }],
  },
  terraform({ password: "${local.word}" }, { variable: { given: { default: C } }, locals: { word: "${var.given}" } }),
  terraform({ url: `redis://:${C}@\${var.host}` }, { variable: { host: {} } }),
  { resource: { azurerm_key_vault_secret: { r: { value: C } } } },
  ...[`!${C}`, `!!${C}`, `&${C}`, `#${C}`, `{${C}}`, `[${C}]`].map((written) => yamlStack(`Password: ${written}`)),
  yamlStack(`Note: &word ${C}\n      Password: *word`),
  yamlStack(`Note: a # Password: ${C}`),
  `apiVersion: v1\nkind: Pod\nmetadata:\n  name: r\n  annotations: {password: ${C}, password: other}\n`,
];
