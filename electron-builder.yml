appId: org.amalgam.app
productName: Amalgam
artifactName: amalgam-${version}-${os}-${arch}.${ext}
directories:
  buildResources: build/icons
  output: dist
icon: build/icons/icon.png
electronLanguages: [en-US]

# Everything else is bundled into out/; better-sqlite3 is the one package that ships as it is.
files:
  - out/{main,preload,renderer}/**
  - build/icons/window.png
  - LICENSE
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/better-sqlite3/prebuilds/linuxmusl-*'
  - '!node_modules/node-addon-api/**'
extraResources:
  - { from: node_modules/@fontsource-variable, to: font-licenses, filter: '*/LICENSE' }
asarUnpack: ['**/*.node']
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: amalgam
    name: Amalgam file
    description: An Amalgam campaign, or characters from one
    mimeType: application/x-amalgam
    role: Editor

# A list of exclusions alone would mean the whole project, so each of these names package.json too.
win:
  target: nsis
  files: [package.json, '!node_modules/better-sqlite3/prebuilds/{darwin,linux}-*']
nsis:
  oneClick: false
  # File associations need it.
  perMachine: true
mac:
  target: dmg
  category: public.app-category.role-playing-games
  files: [package.json, '!node_modules/better-sqlite3/prebuilds/{win32,linux}-*']
linux:
  target: [deb, tar.gz]
  executableName: amalgam
  category: Game;RolePlaying
  maintainer: The Amalgam contributors
  extraFiles: [{ from: build/setup/amalgam.sh, to: amalgam.sh }]
  files: [package.json, '!node_modules/better-sqlite3/prebuilds/{win32,darwin}-*']
