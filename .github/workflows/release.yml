name: Release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

env:
  BOARD: YATR/PHNE/XCEY/SVLQ

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      HAS_MAC_KEY: ${{ secrets.MAC_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven

      # Ubuntu keeps user namespaces from programs with no AppArmor profile, and Chromium's sandbox needs them.
      - name: Let the browser tests keep their sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Check, build, install and play
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Take the Apple credentials
        if: runner.os == 'macOS' && env.HAS_MAC_KEY == 'true'
        env:
          CERTIFICATE: ${{ secrets.MAC_CERTIFICATE }}
          PASSWORD: ${{ secrets.MAC_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MAC_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          echo "$CERTIFICATE" | base64 --decode >"$RUNNER_TEMP/key.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/key.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          echo "MAC_SIGNING_IDENTITY=$IDENTITY" >>"$GITHUB_ENV"
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool store-credentials wordtray --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM" --password "$APPLE_PASSWORD"
            echo "MAC_NOTARY_PROFILE=wordtray" >>"$GITHUB_ENV"
          fi

      - name: Test and build
        if: runner.os != 'Linux'
        env:
          WINDOWS_SIGN_COMMAND: ${{ vars.WINDOWS_SIGN_COMMAND }}
        run: mvn --batch-mode -Pinstaller verify

      - name: Install the .dmg and play
        if: runner.os == 'macOS'
        run: |
          export WORDTRAY_HOME="$RUNNER_TEMP/home"
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/disk" target/installer/*.dmg
          cp -R "$RUNNER_TEMP/disk/Wordtray.app" /Applications/
          hdiutil detach "$RUNNER_TEMP/disk"
          launchers=/Applications/Wordtray.app/Contents/MacOS
          "$launchers/wordtray-cli" solve "$BOARD" | grep trench
          "$launchers/Wordtray" --board "$BOARD" --seconds 2 &
          sleep 30
          screencapture -x target/window.png
          kill $!
          "$launchers/wordtray-cli" history --format csv | grep -F "$BOARD"

      - name: Install the .msi and play
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $env:WORDTRAY_HOME = "$env:RUNNER_TEMP\home"
          $msi = (Get-Item target\installer\*.msi).FullName
          if ((Start-Process msiexec -ArgumentList '/i', $msi, '/qn' -Wait -PassThru).ExitCode) { throw 'The .msi failed' }
          $launchers = "$env:LOCALAPPDATA\Wordtray"
          if (-not (& "$launchers\wordtray-cli.exe" solve $env:BOARD | Select-String trench)) { throw 'TRENCH was not found' }
          $game = Start-Process "$launchers\Wordtray.exe" -ArgumentList '--board', $env:BOARD, '--seconds', '2' -PassThru
          Start-Sleep 30
          Add-Type -AssemblyName System.Windows.Forms, System.Drawing
          $screen = [Windows.Forms.Screen]::PrimaryScreen.Bounds
          $picture = [Drawing.Bitmap]::new($screen.Width, $screen.Height)
          [Drawing.Graphics]::FromImage($picture).CopyFromScreen(0, 0, 0, 0, $screen.Size)
          $picture.Save("$PWD\target\window.png")
          taskkill /pid $game.Id /t /f
          if (-not (& "$launchers\wordtray-cli.exe" history --format csv | Select-String $env:BOARD)) { throw 'No round was saved' }

      - uses: actions/upload-artifact@v7
        with:
          name: installer-${{ matrix.os }}
          path: target/installer/*
          if-no-files-found: error

      - name: Keep the screenshot, even of a failure
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: screenshot-${{ matrix.os }}
          path: target/window.png

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installer-*
          merge-multiple: true
      - name: Publish the installers with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # This fails if the tag is not the POM's version.
          ls "wordtray_${GITHUB_REF_NAME#v}"[_-]*.deb
          sha256sum -- *.deb *.msi *.dmg *.zip *.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --notes "See docs/changelog.md for what is new, and for any upgrade steps." \
            -- *.deb *.msi *.dmg *.zip *.tar.gz SHA256SUMS
