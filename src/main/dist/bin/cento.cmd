@echo off
rem Runs Cento from the lib folder beside this one. JAVA_HOME and JAVA_OPTS are honoured.
setlocal

set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"

"%java%" %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.cento.cli.Main %*
if %ERRORLEVEL% neq 9009 exit /b %ERRORLEVEL%
echo cento: cannot find "%java%"; install a JDK 17 or later, or set JAVA_HOME 1>&2
exit /b 1
