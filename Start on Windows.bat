@echo off
rem Double-click this to start Cajun Cards on Windows. It takes the same steps as scripts\start.sh.
rem There are no blocks in parentheses here, since a path may have a ")" in it.
setlocal DisableDelayedExpansion
title Cajun Cards
echo Starting Cajun Cards.

set "UV_VERSION=0.14.0"
rem An Arm computer runs this Python too, and has wheels for no other.
set "PYTHON=cpython->=3.11,<3.14-windows-x86_64"
set "START=%~dp0scripts\start.py"
set "CAJUN_TOOLS=%LOCALAPPDATA%\cajun-cards\tools"
set "UV_CACHE_DIR=%CAJUN_TOOLS%\cache"
set "UV_PYTHON_INSTALL_DIR=%CAJUN_TOOLS%\python"
set "UV_PYTHON_PREFERENCE=only-managed"
set "UV_PYTHON_DOWNLOADS=automatic"
rem An antivirus that reads HTTPS signs with a certificate that only Windows knows.
set "UV_SYSTEM_CERTS=true"

rem From inside a zip, Windows takes out this one file and runs it.
set "CAUSE=The zip is not extracted yet. Right-click it, choose Extract All, and start from the new folder."
if not exist "%START%" goto fail

set "UV=%CAJUN_TOOLS%\uv.exe"
"%UV%" --version >nul 2>&1
if "%errorlevel%"=="0" goto run

set "CAUSE=Cajun Cards needs Windows 10 from 2018 or later, or Windows 11."
if not exist "%SystemRoot%\System32\curl.exe" goto fail
echo The first time, it needs to download three things:
echo   - uv, a program that sets up Python, from its makers, Astral
echo   - Python
echo   - some Python libraries
echo They take about 500 MB, and all go in "%CAJUN_TOOLS%"
set "CAUSE=Nothing was downloaded. Start it again when you are ready."
echo Download them now? Press Y for yes, or N for no.
choice /C:YN /N
if not "%errorlevel%"=="1" goto fail

set "CAUSE=That folder cannot be made, for the reason above."
if not exist "%CAJUN_TOOLS%" mkdir "%CAJUN_TOOLS%"
if not exist "%CAJUN_TOOLS%" goto fail
rem From in the folder, since curl and tar cannot spell every user's name.
pushd "%CAJUN_TOOLS%"
echo Downloading uv.
if not defined UV_DOWNLOAD_URL set "UV_DOWNLOAD_URL=https://github.com/astral-sh/uv/releases/download/%UV_VERSION%"
set "CAUSE=uv could not be downloaded. Check that the internet works, and try again."
set "FROM=%UV_DOWNLOAD_URL%/uv-x86_64-pc-windows-msvc.zip"
rem An antivirus's certificate has no list of revocations. One try goes without the flag, for old curls.
"%SystemRoot%\System32\curl.exe" --ssl-revoke-best-effort --fail --location --progress-bar --output uv.zip "%FROM%"
if "%errorlevel%"=="0" goto unpack
echo That did not work. Trying once more.
"%SystemRoot%\System32\curl.exe" --fail --location --progress-bar --output uv.zip "%FROM%"
if not "%errorlevel%"=="0" goto fail

:unpack
set "CAUSE=uv could not be unpacked. Check that the disk is not full, and try again."
"%SystemRoot%\System32\tar.exe" -xf uv.zip
if not "%errorlevel%"=="0" goto fail
del uv.zip
popd

:run
if not exist "%UV_PYTHON_INSTALL_DIR%" echo Downloading Python.
set "CAUSE=Python could not be set up. Check that the internet works, and try again."
"%UV%" run --no-project --python "%PYTHON%" python -V >nul
if "%errorlevel%"=="0" goto play
echo That did not work. Trying once more.
"%UV%" run --no-project --python "%PYTHON%" python -V >nul
if not "%errorlevel%"=="0" goto fail

:play
set "CAUSE=Cajun Cards could not go on, for the reason above."
"%UV%" run --no-project --python "%PYTHON%" python -I "%START%"
if "%errorlevel%"=="0" exit /b 0

:fail
echo.
echo %CAUSE%
echo Press any key to close this window.
pause >nul
exit /b 1
