// A DXF source while it is being patched: what its version can say, its handles, and the sections
// and tables that new records go in.
#pragma once

#include <unordered_set>

#include <linepick/io/dxf/patch/editable_record.hpp>
#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/io/patch/patched_text.hpp>

namespace linepick::dxf {

// What a new handle is for. It follows from a line's id, so that it is the same at each save.
enum class HandleUse { entity, vertex, last_vertex, end_of_vertices, other };

class PatchedFile {
 public:
  explicit PatchedFile(const Source& read);
  PatchedFile(const PatchedFile&) = delete;
  PatchedFile& operator=(const PatchedFile&) = delete;

  const Source& source;
  const Contents& contents;
  const Syntax syntax;
  PatchedText patches;

  bool is_from(Version version) const { return contents.version() >= version; }
  // Some programs write them into older files too.
  bool has_lineweights() const { return has_lineweights_; }
  std::string_view solid_linetype() const {
    return is_from(Version::r2000) ? "Continuous" : "CONTINUOUS";
  }

  // With its type, a handle and an owner, so far as the file has such things.
  Entity new_record(std::string_view type, std::string_view owner, HandleUse use = HandleUse::other,
                    SegmentId line = 0);
  void add_subclass(Entity& record, std::string_view name) const;
  // Makes a copy a record of its own: it gets a new handle, and nothing is attached to it.
  void make_new(Entity& copy, HandleUse use = HandleUse::other, SegmentId line = 0);
  void make_members_new(Compound& copy);

  // Whatever is taken out, and is not put back, is deleted.
  void take_out(const Compound& compound);
  // Returns false if that has been done already.
  bool put_back(const Entity& record) {
    return taken_out_.erase(record.handle()) > 0 || record.handle() == 0;
  }
  void put_back(const Compound& compound);
  const std::unordered_set<std::uint64_t>& deleted_handles() const { return taken_out_; }

  // A record of that table's kind, with its name.
  Entity new_table_record(std::string_view table, std::string_view subclass, std::string_view name);
  void add_to_table(std::string_view name, std::string_view record);
  void add_block(std::string records);
  void set_variable(std::string_view name, Field value);
  bool has_variable(std::string_view name);
  void set_own_data(Entity& entity, const OwnData& own);

  // Patches in what has been added, the frame's own data and the next free handle.
  void finish(const OwnFrame& frame);

 private:
  struct Table {
    std::optional<Entity> head{};
    std::size_t end = 0;
    std::string handle{};
    std::string added{};
    int added_count = 0;
  };

  // Where the sections and the tables are. They are looked for when they are first needed.
  struct Outline {
    std::optional<Entity> header{};
    std::map<std::string, Table> tables{};
    std::optional<Entity> application{};
    std::size_t first_section = 0;
    std::optional<std::size_t> end_of_tables{};
    std::size_t after_tables = 0;  // where they would be
    std::optional<std::size_t> end_of_blocks{};
  };

  Outline& outline();
  Table& table(std::string_view name);
  std::string new_handle(HandleUse use, SegmentId line);
  void finish_application(const OwnFrame& frame);
  void finish_tables();
  std::string section(std::string_view name, std::string_view records) const;

  bool has_lineweights_;
  std::optional<Outline> outline_;
  std::vector<Field> new_variables_;
  std::unordered_set<std::uint64_t> taken_out_;
  std::uint64_t free_handle_;
  SegmentId other_handles_ = 0;
  bool needs_application_ = false;
};

}  // namespace linepick::dxf
