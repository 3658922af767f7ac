# Test on each system, build and try each installer, and release them for a tag such as v1.2.3.
name: Installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo python3 -B -c 'import run; run.prepare_system(new=False, window=True)'
      - run: python run.py test-all

  wheels:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13", "3.14"]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
          pip-version: "26.2.1"
      - run: python packaging/check_wheels.py ${{ matrix.python }}

  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # A build runs on systems as new as its own, and no older.
    timeout-minutes: 40
    steps:
      - name: Install the tools
        run: |
          apt-get update -qq
          apt-get install -qq --yes git python3-venv libpython3.11 dpkg-dev binutils xvfb xauth \
            libspeechd2 libwayland-client0 libwayland-cursor0 libwayland-egl1
      - uses: actions/checkout@v5
      - name: Build
        env:
          DEB_MAINTAINER: ${{ vars.DEB_MAINTAINER }}
        run: |
          python3 -c 'import run; run.prepare_system(new=False, window=True)'
          python3 packaging/build.py
      - uses: ./.github/actions/mailbox
      - name: Try the .deb
        run: |
          apt-get install -qq --yes --no-install-recommends ./dist/*.deb
          python3 packaging/check.py cribbage-qt
          xvfb-run -s "-screen 0 1600x1000x24" cribbage-qt --self-test
          apt-get purge -qq --yes cribbage-qt
      - name: Try the .tar.gz
        run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          xvfb-run -s "-screen 0 1600x1000x24" "$RUNNER_TEMP/cribbage-qt/cribbage-qt" --self-test
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: choco install nsis --yes --no-progress
      - run: python packaging/build.py
      - uses: ./.github/actions/mailbox
      - name: Try the installer
        shell: pwsh
        run: |
          function Wait-For($program, $option) {
            $status = (Start-Process $program $option -Wait -PassThru).ExitCode
            if ($status) { throw "$program ended with status $status" }
          }
          $app = "$env:LOCALAPPDATA\Programs\Cribbage Qt"
          Wait-For (Get-Item dist\*-setup.exe).FullName '/S'
          python packaging/check.py "$app\cribbage-qt.exe"
          if ($LASTEXITCODE) { exit 1 }
          Wait-For "$app\Cribbage Qt.exe" '--self-test'
          Wait-For "$app\Uninstall.exe" '/S'
          if (Test-Path $app) { throw "uninstalling left $app" }
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      SIGN: ${{ github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install --editable ".[package]"
      - name: Build, unsigned
        if: env.SIGN != 'true'
        run: python packaging/build.py
      - name: Build, sign and notarise
        if: env.SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          certificate=$RUNNER_TEMP/certificate.p12
          password=$(uuidgen)
          trap 'rm -f "$certificate"; security delete-keychain "$keychain"' EXIT
          base64 --decode <<<"$CERTIFICATE" >"$certificate"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$certificate" -P "$CERTIFICATE_PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          python packaging/build.py
      - uses: ./.github/actions/mailbox
      - name: Try the disk image
        run: |
          volume=$RUNNER_TEMP/volume
          hdiutil attach dist/*.dmg -readonly -nobrowse -mountpoint "$volume"
          ditto "$volume/Cribbage Qt.app" "$RUNNER_TEMP/Cribbage Qt.app"
          hdiutil detach "$volume" -force
          program="$RUNNER_TEMP/Cribbage Qt.app/Contents/MacOS/cribbage-qt"
          python packaging/check.py "$program"
          "$program" --self-test
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, wheels, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import cribbage_qt; print(cribbage_qt.__version__)')"
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - name: Add Qt's source, as its licence asks
        run: python3 packaging/qt_sources.py dist
      - name: Release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
