#pragma once

#include "support/Files.h"

#include <QProcess>
#include <nlohmann/json.hpp>

namespace recondesk::test {

using nlohmann::json;

inline std::vector<json> jsonLines(const std::string& text) {
    std::vector<json> objects;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        objects.push_back(json::parse(line));
    }
    return objects;
}

struct Finished {
    int status;
    std::string out;
    std::string err;
};

/// A running recondesk-cli, by default as "admin", in the folder of the one-of-each files.
class Program {
public:
    Program(const Folder& folder, const std::string& workspace, const QString& arguments, const QString& password) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RECONDESK_WORKSPACE", QString::fromStdString(workspace));
        environment.insert("RECONDESK_LOG_DIR", QString::fromStdString(folder.path("logs")));
        environment.insert("RECONDESK_USER", "admin");
        environment.insert("RECONDESK_PASSWORD", password);
        environment.insert("RECONDESK_NEW_PASSWORD", "second secret");
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(TEST_DATA "/one-of-each");
        m_process.start(RECONDESK_CLI, QProcess::splitCommand(arguments));
    }

    Finished finish() {
        EXPECT_TRUE(m_process.waitForFinished(120'000));
        return {m_process.exitCode(), m_process.readAllStandardOutput().toStdString(),
                m_process.readAllStandardError().toStdString()};
    }

private:
    QProcess m_process;
};

} // namespace recondesk::test
