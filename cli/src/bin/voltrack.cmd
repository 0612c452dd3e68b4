@echo off
rem Runs voltrack. JAVA_HOME chooses the JVM, VOLTRACK_OPTS adds JVM options such as -Xmx2g, and VOLTRACK_CLASSPATH
rem adds your own models.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JARS=%~dp0..\lib\voltrack.jar"
if defined VOLTRACK_CLASSPATH set "JARS=%JARS%;%VOLTRACK_CLASSPATH%"
"%JAVA%" "@%~dp0jvm.options" %VOLTRACK_OPTS% --add-exports=java.base/jdk.internal.module=ALL-UNNAMED -cp "%JARS%" voltrack.cli.Main %*
exit /b %ERRORLEVEL%
